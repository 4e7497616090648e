import json
import re
import socket
from contextlib import closing

import pytest

from companion.errors import UserError
from companion.page.connection import MAX_MESSAGE_BYTES, MESSAGES_AT_ONCE
from companion.page.guard import REQUESTS_AT_ONCE
from companion.page.pairing import GUESSES, LIFE_S, Pairing
from companion.page.server import MAX_BODY_BYTES, MAX_PAGES
from tests.page.client import UPGRADE, fetch


def spoken_code(box):
    box.play("Sensei, pair a phone")
    return re.sub(r"\D", "", re.search(r"code is ([\d, ]+)", box.said[-1])[1])


def raw_socket(box):
    """A page's socket, of which only the answer's first line is ever read."""
    line = socket.create_connection(("127.0.0.1", box.port), timeout=10)
    headers = "".join(f"{name}: {value}\r\n" for name, value in UPGRADE.items())
    line.sendall(f"GET {box.path}socket HTTP/1.1\r\nHost: 127.0.0.1:{box.port}\r\n{headers}\r\n".encode())
    return line, line.recv(12).decode()


def test_without_the_key_there_is_only_the_pairing_form(serve):
    box = serve()
    nearly = box.path[:-2] + "/"
    for path in (
        "/",
        "/app.js",
        "/socket",
        "/link.svg",
        "/games/ninjas/page.js",
        nearly,
        f"{nearly}socket",
        "/%E5%BF%8D/",
    ):
        answer = fetch(box, path, headers=UPGRADE if path.endswith("socket") else {})
        assert answer.status == (200 if path == "/" else 403)
        assert "Pairing code" in answer.text
        assert box.path.strip("/") not in answer.text
    assert fetch(box, f"{box.path}app.js").status == 200


def test_the_key_opens_only_the_pages_own_files(serve):
    box = serve()
    for name in ("../keys.py", "%2e%2e/keys.py", "games/ninjas/rules.py", "games/ninjas/../ninjas/page.js"):
        assert fetch(box, box.path + name).status == 404


@pytest.mark.parametrize("page", ["local", "lan"])
def test_a_foreign_host_or_origin_is_refused_even_with_the_key(serve, page):
    box = serve(page=page)
    foreign = [{"Host": host} for host in ("example.com", f"localhost.example.com:{box.port}", "localhost:1@x.example")]
    foreign += [{"Origin": origin} for origin in ("http://example.com", "null", "http://127.0.0.1:1")]
    for headers in foreign:
        assert fetch(box, box.path, headers=headers).status == 403
        assert fetch(box, f"{box.path}socket", headers=headers | UPGRADE).status == 403
        assert fetch(box, "/", f"code={spoken_code(box) if page == 'local' else 1}", headers).status == 403
    own = {"Host": f"localhost:{box.port}", "Origin": f"http://localhost:{box.port}"}
    assert fetch(box, box.path, headers=own).status == 200
    by_name = fetch(box, box.path, headers={"Host": f"{socket.gethostname().partition('.')[0]}.local:{box.port}"})
    assert by_name.status == (200 if page == "lan" else 403)


def test_the_policy_names_the_pages_own_socket_and_nothing_else(serve):
    box = serve()
    assert f"connect-src 'self' ws://127.0.0.1:{box.port};" in fetch(box, box.path).headers["Content-Security-Policy"]
    assert "ws:" not in fetch(box, box.path, headers={"Host": "a; script-src *"}).headers["Content-Security-Policy"]


def test_a_spoken_code_gives_the_link_until_the_guesses_run_out(serve):
    box = serve()
    assert fetch(box, "/", "code=").status == 403
    code = spoken_code(box)
    assert " ".join(str(box.port)) in box.said[-1]
    for _ in range(GUESSES - 1):
        assert fetch(box, "/", "code=1").status == 403
    assert fetch(box, "/", f"code={code[:3]}+{code[3:]}").headers["Location"] == box.path
    fetch(box, "/", "code=1")
    assert fetch(box, "/", f"code={code}").status == 403


def test_a_code_lapses():
    now = [0.0]
    pairing = Pairing(lambda: now[0])
    code = pairing.begin()
    now[0] = LIFE_S
    assert pairing.accepts(code)
    now[0] += 1
    assert not pairing.accepts(code)


def test_sizes_are_limited(serve, connect):
    box = serve()
    assert fetch(box, "/", "code=" + "1" * MAX_BODY_BYTES).status == 413
    client = connect(box)
    assert "120 words" in client.tell("a " * 121)
    assert "5 shouts" in client.tell("Red " * 6)
    assert client.ask("tell", line="a" * MAX_MESSAGE_BYTES)["type"] == "closed"
    assert connect(box).tell("level three") is None


def test_rates_are_limited(serve, connect):
    box = serve()
    client = connect(box)
    for _ in range(MESSAGES_AT_ONCE * 3):
        client.send(json.dumps({"type": "ping", "at_ms": 0}))
    refusals = [client.reply().get("refusal") for _ in range(MESSAGES_AT_ONCE * 3)]
    assert not any(refusals[:MESSAGES_AT_ONCE])
    assert "That was too fast. Try it again." in refusals
    assert any(fetch(box, "/").status == 429 for _ in range(REQUESTS_AT_ONCE * 10))


def test_the_number_of_pages_is_limited(serve, parts):
    box = serve()
    answers = []
    for _ in range(MAX_PAGES + 1):
        line, answer = raw_socket(box)
        parts.enter_context(line)
        answers.append(answer)
    assert answers == ["HTTP/1.1 101"] * MAX_PAGES + ["HTTP/1.1 503"]


def test_nonsense_is_refused_and_changes_nothing(serve, connect):
    box = serve(started=True)
    client, before = connect(box), box.view().stars
    for text in (
        "",
        "{",
        "[]",
        '{"type": "tell"}',
        '{"type": "tell", "line": 4}',
        '{"type": "tell", "line": "\\ud800"}',
    ):
        client.send(text)
        assert "not understood" in client.reply()["refusal"]
    for line in ("", "load settings.toml", "press undo", "time up"):
        assert "is not a command" in client.tell(line)
    assert client.tell("Problem") == "That is no call just now."
    assert box.view().stars == before


def test_a_stalled_page_holds_up_neither_the_game_nor_other_pages(serve, connect):
    box = serve()
    stalled, _ = raw_socket(box)
    with closing(stalled):
        client = connect(box)
        for count in range(40):  # far more than the sockets can hold
            text = f"{count} " + "x" * 400_000
            box.on_loop(lambda text=text: box.table.announcer.say(text))
            client.until(lambda frame, text=text: frame["said"] == text)
        assert client.tell("level three") is None
        assert box.view().level == 3


def test_a_busy_port_is_named(serve):
    port = serve().port
    with pytest.raises(UserError, match=rf"cannot use port {port}: .*in use.*--port"):
        serve(port=port)
