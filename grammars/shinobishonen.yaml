# Shinobishonen
open:
  - story # each kept story's title, and "story" with its number

lists:
  protagonist:
    Moon: moon
    Moon's: moon
    shinobi: moon
    Sun: sun
    Sun's: sun
    daimyo: sun
  domain: [body, heart, mind]
  aspect: [strength, resilience]
  player: [Day, Night]
  trouble: [turmoil, shame]
  a_line: { a line: 1 }
  hour:
    Hare: hare
    Dragon: dragon
    Serpent: serpent
    Horse: horse
    Ram: ram
    Monkey: monkey
    Cock: cock
    Rooster: cock
    Dog: dog
    Boar: boar
    Rat: rat
    Ox: ox
    Tiger: tiger
  value:
    one: "1'0"
    one zero: "1'0"
    one oh: "1'0"
    one one: "1'1"
    one two: "1'2"
    two: "2'0"
    two zero: "2'0"
    two oh: "2'0"
    two one: "2'1"
    two two: "2'2"
    three: "3'0"
    three zero: "3'0"
    three oh: "3'0"
    three one: "3'1"
    three two: "3'2"
    four: "4'0"
    four zero: "4'0"
    four oh: "4'0"
    four one: "4'1"
    four two: "4'2"
    five: "5'0"
    five zero: "5'0"
    five oh: "5'0"

first: [test, sting, next_hour, seize]

rules:
  who: "[the] {protagonist:who}"
  track: "<who> ({domain} {aspect}|{aspect} of {domain})"
  helped: "(with|plus) ({0..12:lines} [written] (line|lines)|{a_line:lines})"
  odds: "[what are the] odds [of|for]"
  real_dice: "<rolled> <five_faces>"

asks:
  who: The Moon or the Sun?
  age: How old?
  value: What value?
  lines: How many lines?
  line: What shall I write?
  place: Which line?

commands:
  test:
    say: ["test <track> [<helped>] [<real_dice>]"]
    examples:
      - test Moon body strength
      - test Sun heart resilience with two lines
      - test the Moon's strength of mind with a line
      - test Sun body strength I rolled one one two three four
    help: roll a test; add "with two lines" when written lines apply
    confirm: Roll a test of the {who}'s {domain} {aspect}[, with {lines:written line}]
    undone: That test of the {who}'s {domain} {aspect} no longer counts
  sting:
    say: ["sting {trouble} [<real_dice>]"]
    examples: [sting turmoil, sting shame, sting shame I rolled two two two one four]
    help: roll for turmoil or shame to grow, once an hour each
    confirm: Roll to see whether {trouble} grows
    undone: "{trouble} has not been stung. {report}"
  next_hour:
    say: ["next hour", "pass the hour"]
    examples: [next hour, pass the hour]
    help: end the scene and begin the next
    confirm: End this scene and go on to the next hour
    undone: It is the hour of the {@hour} again
  seize:
    say: ["seize (the|this) hour [of the {hour}]"]
    examples: [seize the hour, seize the hour of the Horse]
    help: take the initiative, as often as turmoil has triangles
    confirm: Mark [the hour of the {hour}|this hour] as seized
    undone: That hour is no longer seized
    label: Seize the hour
  climax:
    say: ["(begin|start) the climax"]
    examples: [begin the climax]
    help: with turmoil at 5'0, seize five hours
    confirm: Begin the climax
    undone: The climax has not begun
    label: Begin the climax
  face_shame:
    say: ["face [the] shame"]
    examples: [face shame]
    help: with shame at 5'0, give this hour to it
    confirm: Give this hour to facing the shame
    undone: They have not faced their shame
  resolve:
    say: ["resolve [the] {trouble}", "{trouble} is resolved"]
    examples: [resolve turmoil, shame is resolved]
    help: drop it from 5'0 to 1'0
    confirm: Resolve {trouble}, so that it drops to one triangle
  choose:
    say: ["{player} (plays|is) <who>", "I [will] play <who>", "the {protagonist:who}"]
    examples: [Night plays the Moon, I will play the Sun, the Moon]
    help: say who plays which man; the other player has the other
    confirm: Let [{player}|this player] play the {who}
    undone: That choice of the {who} is taken back
    label: Choose a man
  read_cast:
    say: ["who plays (whom|<who>)"]
    examples: [who plays whom]
    help: say who plays which man
    label: Who plays whom
    kind: question
    card: false
  what_hour:
    say: ["what (hour|time) is it"]
    examples: [what hour is it]
    help: say the hour, and who sets the scenes
    kind: question
  read_scroll:
    say: ["read the scroll"]
    examples: [read the scroll]
    help: say every value
    label: Read the scroll
    kind: question
  read_domain:
    say: ["read <who> {domain}"]
    examples: [read Moon heart]
    help: say one domain, with its written lines
    label: Read a domain
    kind: question
  read_written:
    say: ["read the written lines"]
    examples: [read the written lines]
    help: say everything that is written
    label: Read the lines
    kind: question
    card: false
  odds:
    say: ["<odds> [test|testing] <track> [<helped>]"]
    examples: [odds of Moon body strength, what are the odds for Sun mind resilience with three lines]
    help: say a test's exact chance, and roll nothing
    kind: question
  trouble_odds:
    say: ["<odds> {trouble}"]
    examples: [odds of turmoil]
    help: say the chance that a sting makes it grow
    label: Odds of a sting
    kind: question
    card: false
  set_age:
    say: ["<who> is {15..40:age} [years old]", "set <who> age to {15..40:age}"]
    examples: [Moon is nineteen, the Sun is twenty four years old, set Sun age to twenty]
    help: give an age; the two together are the lines to draw
    confirm: Make the {who} {age} years old
    undone: "[The {who} is {@ages.who} again|The {who} has no age again]"
    label: Set an age
  set_track:
    say: ["set <track> to {value}", "<track> is {value}"]
    examples: [set Moon body strength to three one, Sun heart resilience is two zero]
    help: fill in or correct a value
    confirm: Set the {who}'s {domain} {aspect} to {value}
    undone: the {who}'s {domain} {aspect} is back as it was
    label: Set a value
  draw:
    say: ["draw ({1..12:lines} (line|lines)|{a_line:lines}) (on|for) <track>"]
    examples: [draw two lines on Sun mind strength]
    help: add lines to a value
    confirm: Add {lines:line} to the {who}'s {domain} {aspect}
    undone: the {who}'s {domain} {aspect} is back as it was
    label: Draw lines
    card: false
  write:
    say: ["write [for|under] <who> {domain} {text:line}"]
    examples: [write Moon body quiet as falling snow]
    help: add a written line, five at most for each domain and side
    confirm: Write "{line}" under the {who}'s {domain}
    undone: That line is gone from the {who}'s {domain}
    label: Write a line
  erase:
    say: ["erase <who> {domain} line {1..5:place}"]
    examples: [erase Moon body line one]
    help: take a written line away
    confirm: Erase line {place} under the {who}'s {domain}
    undone: The {who}'s {domain} has that line back
    label: Erase a line
  set_trouble:
    say: ["set {trouble} to {value}", "{trouble} is {value}"]
    examples: [set shame to two one, turmoil is three zero]
    help: correct turmoil or shame
    confirm: Set {trouble} to {value}
    label: Correct turmoil or shame
  set_hour:
    say: ["set the hour to [the] {hour}", "it is the hour of the {hour}"]
    examples: [set the hour to Dragon, it is the hour of the Tiger]
    help: correct the hour
    confirm: Make it the hour of the {hour}
    undone: It is the hour of the {@hour} again
    label: Correct the hour
  set_day:
    say: ["set the day to {1..30:day}"]
    examples: [set the day to three]
    help: correct the day
    confirm: Make it day {day}
    undone: It is day {@day} again
    label: Correct the day
    card: false
  release:
    say: ["release (the|this) hour [of the {hour}]"]
    examples: [release the hour]
    help: strike out a seized hour
    confirm: Mark [the hour of the {hour}|this hour] as not seized
    undone: That hour is seized again
    label: Release the hour
    card: false
  timer:
    say: ["[set the] [scene] timer [to] {1..60:minutes} (minute|minutes)"]
    examples: [scene timer ten minutes]
    help: chime when a scene has run that long
    confirm: Give each scene {length}
    undone: The scene timer is back as it was
    label: Scene timer
  timer_off:
    say: ["[scene] timer off"]
    examples: [timer off]
    help: play without the scene timer
    confirm: Switch the scene timer off
    undone: The scene timer is on again
    card: false
  new_story:
    say: ["[start a] new story"]
    examples: [new story]
    help: save this story, and start a blank one
    confirm: Save this story and start a new one
    kind: grave
  name_story:
    say: ["(call|name) (this|the) story {text:title}"]
    examples: [call this story winter garden]
    help: give the story a title
    confirm: Call this story "{title}"
    undone: This story is called {@title} again
    label: Name the story
  open_story:
    say: ["open {story}"]
    examples: [open story one]
    help: open a saved story, by its number or title
    confirm: Save this story and open {story}
    label: Open a story
  list_stories:
    say: ["list [the] stories"]
    examples: [list the stories]
    help: list the saved stories
    label: List the stories
    kind: question
  forget_story:
    say: ["forget {story}"]
    examples: [forget story one]
    help: throw a story away; it must be typed
    label: Forget a story
    kind: grave
    typed: true
    card: false
