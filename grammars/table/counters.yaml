# Counters, which the players make up: an alarm level, gold, days of food.
open:
  - counter

lists:
  sign: {minus: -1, negative: -1}

rules:
  the_counter: "([the|our] {counter} [counter|level|count]|[the|our] {text:counter} counter|[the] counter [called|named] {text:counter})"
  a_step: "({number:step} [more|point|points|step|steps|notch|notches]|another [one|{number:step}]|a (notch|step|point|tick|bit))"
  a_total: "[{sign}] {number:total}"
  starting_at: "[[and] [that starts|starting|beginning|start|start it|starts|set|set it|put it] (at|from|on|with|to|with a value of)] <a_total>"
  make: "(start|make|create|add|set up|begin|keep|open|give us|give me|we need|I need|we want|I want|can we have|can I have)"
  tell_us: "((tell|warn|alert|ping|remind|notify) (us|me)|let (us|me) know|say|shout|say something|sound the alarm|ring) (when|if|once|as soon as)"

asks:
  counter: Which counter?
  label: What shall I call the counter?
  total: At what number?
  step: By how much?

commands:
  start_counter:
    say: ["start a counter called {text:label} [at {0..100:total}]"]
    also:
      - "[<make>] [a|another] [new] (counter|tally|tracker) (called|named|for|of) {text:label} [<starting_at>]"
      - "<make> [a|an|another] [new] {text:label} (counter|tally|tracker) [<starting_at>]"
      - "<make> [a|another] [new] counter [<starting_at>] [[and] (call it|name it|called|named) {text:label} [<starting_at>]]"
      - "([start a|make a|add a] new counter|start counter|create counter|add counter) [{text:label}] [<starting_at>]"
      - "(keep [a] (count|track|tally) of|[I want to|we need to] (track|count)|start (counting|tracking)) [my|our] {text:label} [for us] <starting_at>"
      - "keep [a] (count|tally) of {text:label} [for us]"
    examples: [start a counter called alarm, start a counter called gold at ten]
    help: then "alarm up two"
    confirm: Start a counter called {label}[, at {total}]
    label: Start a counter
  raise_counter:
    say: ["{counter} up [{1..100:step}]"]
    also:
      - "<the_counter> [goes|go|is going] up [[by] <a_step>]"
      - "<the_counter> (plus|increases by|rises by|gains|is up by) <a_step>"
      - "(add|put) <a_step> (to|on|onto) <the_counter>"
      - "(we|I) (found|find|gain|gained|get|got|earn|earned) <a_step> {counter}"
      - "(add|plus) {number:step} [more] [to] {counter}"
      - "(raise|increase|increment|bump|bump up|up|boost|advance|tick up) <the_counter> [by] <a_step>"
      - "(increase|increment|bump|bump up|tick up) <the_counter>"
      - "(put|bump|tick|move|turn|push|take|knock) <the_counter> up [[by] <a_step>]"
      - "<a_step> (more|on|for|to) <the_counter>"
    examples: [alarm up two]
    help: add to a counter
    confirm: Put {counter} up by [{step}|one]
    label: Add to a counter
    card: false
  lower_counter:
    say: ["{counter} down [{1..100:step}]", "take {1..100:step} off {counter}"]
    also:
      - "<the_counter> [goes|go|is going] down [[by] <a_step>]"
      - "<the_counter> (minus|decreases by|drops by|falls by|loses|is down by) <a_step>"
      - "[take|knock|subtract|remove|deduct|take away|take off|knock off|minus] <a_step> (off|from|off of|away from) <the_counter>"
      - "(subtract|remove|deduct|take off|take away|minus|[we|I] (spend|spent|lose|lost|pay|paid)) {number:step} {counter}"
      - "(lower|decrease|decrement|reduce|drop|cut) <the_counter> [by] <a_step>"
      - "(decrease|decrement) <the_counter>"
      - "(put|bump|tick|move|turn|bring|take|knock|drop) <the_counter> down [[by] <a_step>]"
      - "<a_step> (less|fewer) [on] <the_counter>"
    examples: [alarm down two, take one off alarm]
    help: take from a counter
    confirm: Take [{step}|one] off {counter}
    label: Take from a counter
    card: false
  set_counter:
    say: ["set {counter} to {0..100:total}"]
    also:
      - "(set|put|change|reset|move|bring|raise|lower|drop|correct|bump) <the_counter> [back|up|down] (to|at) <a_total>"
      - "<the_counter> (is [now|actually] [at]|should be [at]|[goes] [back|up|down] to|equals) <a_total> [now]"
      - "(make [the] {counter} [counter] <a_total>|(reset|set|change) [the] {counter} counter)"
    examples: [set alarm to five]
    help: give a counter a new value
    confirm: Set {counter} to {total}
    label: Set a counter
    card: false
  counters:
    say: ["[what are] the counters", "what is {counter} at"]
    also:
      - "[(what are|where are|read|read out|list|show|tell us|show us|show me) [the|our|all the]] counters [at]"
      - "(what|where|how high|how much) [is] <the_counter> [at|on|up to|down to] [now|at the moment]"
      - "how (much|many) {counter} (do we have|have we got|is there|are there|is left|are left) [left|now]"
      - "(check|read|where are we on|how are we doing (on|for)) <the_counter>"
    examples: [what are the counters, what is alarm at]
    help: say where a counter stands, or all of them
    label: Say the counters
    kind: question
    card: false
  watch_counter:
    say: ["tell us when {counter} reaches {0..100:total}"]
    also:
      - "<tell_us> <the_counter> (reaches|hits|gets to|is at|is|gets up to|gets down to|drops to|falls to|goes to|rises to|reach|hit) <a_total>"
      - "(when|if|once) <the_counter> (reaches|hits|gets to|is at|drops to) <a_total> ((tell|warn) (us|me)|let (us|me) know)"
    examples: [tell us when alarm reaches ten]
    help: have Sensei speak up at that value
    confirm: Shall I tell you when {counter} reaches {total}
    label: Tell us at
    card: false
  remove_counter:
    say: ["remove the {counter} counter"]
    also:
      - "(remove|delete|drop|cancel|scrap|end|stop|get rid of|forget|ditch|kill) ([the|our] ({counter}|{text:counter}) counter|[the] counter [[called|named|for] {text:counter}])"
      - "(stop (counting|tracking)|remove|delete) {counter}"
      - "we (don't|do not) need [the] {counter} [counter] [any more|anymore]"
    examples: [remove the alarm counter]
    help: stop keeping that count
    confirm: Remove the {counter} counter
    label: Remove a counter
    card: false
