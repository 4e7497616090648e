// Views are plain trees, redrawn whole. Patching them into the document keeps the focus and half-typed text.
// A string only ever becomes a text node, so nothing that a player writes can become markup.

const SVG = "http://www.w3.org/2000/svg";

/** h("p.note", {id: "x"}, "text", child, [more]). A child that is null or false draws nothing. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const props = rest[0]?.constructor === Object && !rest[0].tag ? { ...rest.shift() } : {};
  props.class = [classes, props.class].flat().filter(Boolean).join(" ") || null;
  const children = rest.flat(Infinity).map((child) => (child?.tag ? child : child === false ? "" : `${child ?? ""}`));
  return { tag: tag || "div", props, children };
}

export function render(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = fits(old, child) ? old : create(parent, child);
    if (child.tag) update(node, child);
    else if (node.data !== child) node.data = child;
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

function fits(node, tree) {
  if (!tree.tag) return node?.nodeType === Node.TEXT_NODE;
  return node?.localName === tree.tag && node.drawn?.key === tree.props.key;
}

function create(parent, tree) {
  if (!tree.tag) return document.createTextNode(tree);
  const drawing = tree.tag === "svg" || parent.namespaceURI === SVG;
  return drawing ? document.createElementNS(SVG, tree.tag) : document.createElement(tree.tag);
}

function update(element, { tag, props, children }) {
  const before = element.drawn ?? {};
  element.drawn = props;
  render(element, children);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name === "value" && tag === "select") {
      // A choice that the table refused must spring back, though the view has not changed.
      if (value !== undefined && element.value !== `${value}`) element.value = value;
    } else if (name !== "key" && value !== before[name]) {
      set(element, name, value);
    }
  }
}

function set(element, name, value) {
  // A handler's result is dropped, since the browser would take `false` for a veto.
  if (name.startsWith("on")) element[name] = value ? (event) => void value(event) : null;
  else if (name === "style") element.style.cssText = value ?? "";
  else if (name === "value" && element.matches("input, textarea")) setText(element, value ?? "");
  else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** Setting the text that is there already would move the caret. */
function setText(field, text) {
  if (field.value !== text) field.value = text;
}
