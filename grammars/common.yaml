# What can follow "Sensei" in every game. Its lists and rules are open to the games' own files.
open:
  - game
  - timer # the names of the side timers
  - lesson # what a step of a lesson can be answered with

first: [teach, undo]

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
  sides: {two: 2, three: 3, four: 4, six: 6, eight: 8, ten: 10, twelve: 12, twenty: 20, sixty six: 66, one hundred: 100, hundred: 100}
  talk: [less, more, normally]
  keep: [highest, lowest]
  usual_timer: [break, pizza, snack, tea, scene, turn, planning, bomb] # heard more surely than free text
  one: {one: 1, a: 1}
  an: {an: 1}
  half: {and a half: 30}
  half_of: {half: 30}

rules:
  d6: "{1..6:faces+}"
  d4: "{1..4:faces+}"
  two_faces: "<d6> [and] <d6>"
  five_faces: "<d4> <d4> <d4> <d4> <d4>"
  rolled: "[I|we] rolled"
  the_target: "(target|against) {2..20:target}"
  terms: "(<the_target> [{modifier}]|{modifier} [<the_target>])"
  # A length of time is the sum of the slots hours, minutes and seconds. Units agree with their numbers, as
  # "two minute" sounds too much like "a minute".
  in_seconds: "({1..120:seconds} seconds|{1..1:seconds} second|{half_of:seconds} a minute)"
  in_minutes: "(({1..90:minutes} minutes|{one:minutes} minute) [{half:seconds}|[and] {1..59:seconds} seconds]|{1..10:minutes} {half:seconds} minutes|{half_of:minutes} an hour)"
  in_hours: "(({1..12:hours} hours|({an:hours}|{1..1:hours}) hour) [{half:minutes}|[and] {1..59:minutes} minutes]|{1..5:hours} {half:minutes} hours)"
  length: "(<in_seconds>|<in_hours>|<in_minutes>)"
  the_timer: "the [{timer:name}] timer"

asks:
  who: Who?
  faces: What did you roll?
  target: Against what target?
  modifier: Plus or minus what?
  minutes: How many minutes?
  hours: How many hours?
  seconds: How many seconds?
  set_timer.minutes: For how long?
  set_timer.name: What shall I call it?
  name: Which timer?
  roll_dice.count: How many dice?
  next_step.answer: Your answer?
  sides: With how many sides?
  kept: Keeping how many?
  volume: How loud, from zero to ten?
  talk: Shall I talk less, more or normally?
  sensitivity: How sensitive, from one to nine?

commands:
  undo:
    say: ["undo [that]"]
    examples: [undo]
    help: take back the last step; "redo" brings it back
    confirm: Take back the last step
  redo:
    say: ["redo [that]"]
    examples: [redo]
    help: bring back what was undone
    confirm: Bring back the step that was undone
    card: false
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
    help: stop the clock, until "resume"
    confirm: Pause the game
  resume:
    say: ["(resume|continue|unpause) [the game]"]
    examples: [resume, unpause]
    help: start the clock again
    confirm: Resume the game
    card: false
  new_game:
    say: ["[start a] new game"]
    examples: [new game]
    help: the old one stays in the history
    confirm: Leave this game and start a new one
    kind: grave
  play:
    say: ["(play|switch to) [the] {game}"]
    examples: [play ninjas]
    help: go to another game
    confirm: Leave this game for now and play {game}
    label: Another game
    kind: grave
  roll_caltrops:
    say: ["roll [the] [{edge}] caltrops [<rolled> <five_faces>]", "[{edge}] caltrops [<rolled>] <five_faces>", "<rolled> [{edge} caltrops] <five_faces>"]
    examples: [roll caltrops, roll dull caltrops, roll poisonous caltrops, caltrops one one two three four, I rolled two two two one four]
    help: roll five d4, or read yours
    confirm: "[Count your own {edge} caltrops, {faces}|Count your own caltrops, {faces}|Roll {edge} caltrops|Roll the caltrops]"
    label: Caltrops
  roll_2d6:
    say: ["roll (two d six|two dice|the dice) [<terms>] [<rolled> <two_faces>]", "<rolled> <two_faces> [<terms>]", "roll <the_target> [{modifier}]"]
    examples: [roll two d six target nine plus one, roll two d six, I rolled four and five target nine, roll against seven]
    help: or read your own
    confirm: "[Count your own dice, {faces}|Roll two dice][, {modifier}][, against a target of {target}]"
    label: Roll 2d6
  roll_die:
    say: ["roll (a|one) (die|dice|d six)"]
    examples: [roll a die]
    help: roll one d6
    confirm: Roll one die
    label: Roll a die
    card: false
  roll_dice:
    say:
      - "roll [a|{1..20:count}] d {sides} [keep [the] {keep} [{1..4:kept}]] [<terms>]"
      - "roll {3..20:count} dice"
    examples: [roll three d six plus two, roll a d twenty, roll two d twenty keep the highest, roll five dice]
    help: any dice; typed, also as 2d20kh1
    confirm: Shall I {text}
    label: Any dice
  flip_coin:
    say: ["(flip|toss) a coin"]
    examples: [flip a coin]
    help: heads or tails
    confirm: Flip a coin
    label: Flip a coin
    card: false
  roll_again:
    say: ["roll again"]
    examples: [roll again]
    help: repeat the last roll
    confirm: Roll the same dice again
    card: false
  set_timer:
    say:
      - "(set|start) (a|another) [new|side|{usual_timer:name}|{text:name}] timer for <length>"
      - "(set|start) a ({1..120:seconds} second|{1..90:minutes} minute|{1..12:hours} hour) timer"
    examples: [set a timer for ten minutes, set a pizza timer for a minute and a half, start a ninety second timer]
    help: a side timer, named or not
    confirm: Set a [{name} ]timer for {length}
    label: Set a timer
  timers:
    say: ["timers", "how long is left on <the_timer>"]
    examples: [timers, how long is left on the timer]
    help: say what is left on the side timers
    kind: question
    card: false
  add_to_timer:
    say: ["add <length> to <the_timer>"]
    examples: [add two minutes to the timer]
    help: lengthen a side timer
    confirm: Add {length} to the [{name} ]timer
    label: Add time
    card: false
  shorten_timer:
    say: ["take <length> off <the_timer>"]
    examples: [take two minutes off the timer]
    help: shorten a side timer
    confirm: Take {length} off the [{name} ]timer
    label: Take time off
    card: false
  restart_timer:
    say: ["restart <the_timer>"]
    examples: [restart the timer]
    help: give a side timer its whole length again
    confirm: Start the [{name} ]timer again from the beginning
    card: false
  pause_timer:
    say: ["pause <the_timer>"]
    examples: [pause the timer]
    help: hold a side timer
    confirm: Pause the [{name} ]timer
    card: false
  resume_timer:
    say: ["resume <the_timer>"]
    examples: [resume the timer]
    help: let it run again
    confirm: Let the [{name} ]timer run again
    card: false
  cancel_timer:
    say: ["cancel <the_timer>"]
    examples: [cancel the timer]
    help: drop a side timer; name it if there are several
    confirm: Cancel the [{name} ]timer
    card: false
  cancel_timers:
    say: ["cancel all [the] timers"]
    examples: [cancel all timers]
    help: drop them all
    confirm: Cancel all the side timers
    label: Cancel all timers
    card: false
  repeat:
    say: ["repeat [that]", "say that again"]
    examples: [repeat, say that again]
    help: say the last thing again
    kind: question
    card: false
  louder:
    say: ["louder", "volume up"]
    examples: [louder, volume up]
    help: turn the speaker up; or "quieter"
    confirm: Shall I speak louder
  quieter:
    say: ["quieter", "volume down"]
    examples: [quieter, volume down]
    help: turn the speaker down
    confirm: Shall I speak more softly
    card: false
  volume:
    say: ["volume {0..10:volume}"]
    examples: [volume five]
    help: set the speaker, from 0 to 10
    confirm: Set my volume to {volume}
    card: false
  talk:
    say: ["talk {talk}"]
    examples: [talk less, talk more, talk normally]
    help: choose how much Sensei says unasked
    confirm: Shall I talk {talk}
    label: Talk less or more
    card: false
  sensitivity:
    say: ["sensitivity {1..9:sensitivity}"]
    examples: [sensitivity seven]
    help: from 1, seldom wrong, to 9, seldom missing a shout
    confirm: Set my sensitivity to {sensitivity}
    card: false
  mute:
    say: ["mute [the microphone]", "stop listening"]
    examples: [mute, stop listening]
    help: stop listening until the Sensei button is pressed
    confirm: Shall I stop listening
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
    confirm: Shall I read out the code for pairing a phone
    label: Pair a phone
  check_yourself:
    say: ["check (yourself|your hearing|the microphone)"]
    examples: [check yourself]
    help: test the speaker and the microphone
    confirm: Shall I check my microphone and speaker
    label: Check the sound
    card: false
  shut_down:
    say: ["shut down", "power off"]
    examples: [shut down, power off]
    help: switch the box off safely, after a "yes"
    confirm: Shall I shut down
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
  teach:
    say: ["how do (we|I|you) play", "teach (us|me)"]
    examples: ["how do we play", teach us]
    help: talk you through a first game, a step at a time
    confirm: Shall I teach you the game
    label: How to play
  set_up:
    say: ["help (us|me) set up"]
    examples: [help us set up]
    help: set the game up by question and answer
    confirm: Shall I help you to set the game up
    label: Set up
    card: false
  next_step:
    say: ["(next step|{lesson:answer})"]
    examples: [next step]
    help: go on with a lesson, or skip its question
    confirm: "[Is your answer {answer}|Go on to the next step of the lesson]"
    card: false
  stop_teaching:
    say: ["stop teaching"]
    examples: [stop teaching]
    help: leave a lesson
    confirm: Shall I stop the lesson
    card: false
