# What can follow "Sensei" in every game. Its lists and rules are open to the games' own files.
open: [game]

lists:
  colour: [Red, Blue, Green, Yellow, Purple]
  edge: [dull, plain, poisonous]
  modifier:
    plus one: 1
    plus two: 2
    plus three: 3
    plus four: 4
    plus five: 5
    plus six: 6
    minus one: -1
    minus two: -2
    minus three: -3
    minus four: -4
    minus five: -5
    minus six: -6

rules:
  d6: "{1..6:faces+}"
  d4: "{1..4:faces+}"
  two_faces: "<d6> [and] <d6>"
  five_faces: "<d4> <d4> <d4> <d4> <d4>"
  rolled: "[I|we] rolled"
  terms: "(target {2..20:target} [{modifier}]|{modifier} [target {2..20:target}])"

asks:
  who: Who?
  faces: What did you roll?
  target: Against what target?
  modifier: Plus or minus what?
  minutes: How many minutes?
  volume: How loud, from one to ten?
  sensitivity: How sensitive, from one to nine?

commands:
  undo:
    say: ["undo [that]"]
    examples: [undo]
    help: take back the last step; again for more
  redo:
    say: ["redo [that]"]
    examples: [redo]
    help: bring back what was undone
  score:
    say: ["[what is the|what's the] score", "status"]
    examples: [score, status]
    help: say where the game stands
    kind: question
  time:
    say: ["time [left]", "how much time is left"]
    examples: [time, how much time is left]
    help: say the time left
    kind: question
  pause:
    say: ["pause [the game]"]
    examples: [pause]
    help: stop the clock
  resume:
    say: ["(resume|continue) [the game]"]
    examples: [resume]
    help: start the clock again
  new_game:
    say: ["[start a] new game"]
    examples: [new game]
    help: begin afresh; the old game stays in the history
    kind: grave
  play:
    say: ["(play|switch to) [the] {game}"]
    examples: [play ninjas]
    help: go to another game
    label: Another game
    kind: grave
  roll_caltrops:
    say: ["roll [the] [{edge}] caltrops [<rolled> <five_faces>]", "[{edge}] caltrops [<rolled>] <five_faces>", "<rolled> [{edge} caltrops] <five_faces>"]
    examples: [roll caltrops, roll dull caltrops, roll poisonous caltrops, caltrops one one two three four, I rolled two two two one four]
    help: roll five d4, or read yours, and say the sting
    label: Caltrops
  roll_2d6:
    say: ["roll (two d six|two dice|the dice) [<terms>] [<rolled> <two_faces>]", "<rolled> <two_faces> [<terms>]"]
    examples: [roll two d six target nine plus one, roll two d six, I rolled four and five target nine]
    help: roll 2d6, or read yours; target and modifier are optional
    label: Roll 2d6
  roll_die:
    say: ["roll (a|one) (die|d six)"]
    examples: [roll a die]
    help: roll one d6
    label: Roll a die
  repeat:
    say: ["repeat [that]", "say that again"]
    examples: [repeat, say that again]
    help: say the last thing again
    kind: question
  louder:
    say: ["louder", "volume up"]
    examples: [louder, volume up]
    help: turn the speaker up
  quieter:
    say: ["quieter", "volume down"]
    examples: [quieter, volume down]
    help: turn the speaker down
  volume:
    say: ["volume {1..10:volume}"]
    examples: [volume five]
    help: set the speaker, from 1 to 10
    card: false
  sensitivity:
    say: ["sensitivity {1..9:sensitivity}"]
    examples: [sensitivity seven]
    help: from 1, seldom wrong, to 9, seldom missing a shout
    card: false
  mute:
    say: ["mute [the microphone]", "stop listening"]
    examples: [mute, stop listening]
    help: stop listening until the Sensei button is pressed
  unmute:
    say: ["start listening", "unmute"]
    examples: [start listening, unmute]
    help: listen again; it must be typed, as a muted Sensei hears nothing
    label: Listen again
    typed: true
    card: false
  pair:
    say: ["pair a (phone|tablet)"]
    examples: [pair a phone]
    help: say the table page's address and a pairing code
    label: Pair a phone
  shut_down:
    say: ["shut down", "power off"]
    examples: [shut down, power off]
    help: switch the box off safely, after a "yes"
    kind: grave
  help:
    say: ["help", "what can I say"]
    examples: [help, what can I say]
    help: say the main things that can be said
    kind: question
  "yes":
    say: ["yes [please]"]
    examples: ["yes"]
    help: answer a question; no "Sensei" is needed
    card: false
  "no":
    say: ["no [thanks]"]
    examples: ["no"]
    help: answer a question; no "Sensei" is needed
    card: false
