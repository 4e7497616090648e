# The manor raid
open:
  - space # the manor's spaces

lists:
  single: { Daimyo: daimyo, lord: daimyo, wife: wife, captain: captain }
  several: { samurai: samurai, civilian: civilian, servant: civilian, guard: guard, sentry: guard, sleeper: sleeper }
  ninja: [ninja]
  force: { Daimyo: daimyo, wife: wife, captain: captain, samurai: samurai, civilian: civilian }
  pace: [walking, running]
  goes: { enters: walking, walks into: walking, moves to: walking, moves into: walking, moves in: walking, runs into: running, runs to: running, runs in: running }
  manner: [enhanced, ordinary]
  both: [both]
  weight: [light, medium, heavy]
  bare: { unarmoured: none }
  wound: [light, grievous, critical]
  condition: { awake: awake, asleep: asleep, stunned: stunned, unhurt: unhurt, dead: out, killed: out }
  sleep: [awake, asleep]
  weapon: { yumi: yumi, bow: yumi, teppo: teppo }
  time: { day: day, daytime: day, night: night }
  mission: [assassination, theft]
  variation: { points: points, caskets: caskets, weapon caskets: caskets, infiltrator: infiltrator }
  switch: ["on", "off"]
  side: [attacker, defender]
  phase: { move: move, combat: combat, action: action }

first: [awake, sneak, attack, enter, noise]

rules:
  where: "(in|at) [the] {space}"
  defender: "[the|a] ({single:kind}|{several:kind} [{1..12:number}])"
  a_ninja: "[the|a] {ninja:kind} [{1..6:number}]"
  figure: "(<defender>|<a_ninja>) [<where>]"
  striker: "[the] ({single:by_kind}|{several:by_kind} [{1..12:by_number}]|{ninja:by_kind} [{1..6:by_number}])"
  armour: "([in|with] {weight:armour} (armour|armor)|{bare:armour})"
  rank: "rank {1..5:rank}"
  foe: "(<figure> [<armour>]|[a] rank {1..5:foe_rank} [<armour>]|[an] <armour> [rank {1..5:foe_rank}])"
  against: "(against|on|at) <foe>"
  parry: "[against|with|and] ({manner:defence} (defence|defense)|{both} enhanced)"
  near: "[with] noise within {1..9:distance} [space|spaces]"
  stir: "([with] {pace} [<near>]|<near>)"
  pair: "<rolled> <two_faces>"
  handful: "<rolled> <d6> [[and] <d6> [[and] <d6> [[and] <d6> [[and] <d6> [[and] <d6>]]]]]"
  prize: "[the] (prize|sword|idol)"

asks:
  kind: Which figure?
  by_kind: Who attacks?
  by_number: Which number?
  space: Where?
  to: To where?
  count: How many sleepers?
  distance: How many spaces away is the noise?
  place.count: How many?
  foe_rank: Against which rank?
  grenades: How many grenades?
  hooks: How many hooks?
  number: Which number has the figure?
  rank: What is the striker's rank?
  armour: What armour has the target?
  attack: Is the attack enhanced or ordinary?
  defence: Is the defence enhanced or ordinary?
  condition: How is the figure now?

commands:
  # Rolls. They need no set-up, and keep track of the figures too once a manor is in play.
  awake:
    say: ["awake roll [for {1..30:count} [sleepers]] [<stir> [{modifier}]|{modifier} [<stir>]] [<handful>]"]
    examples: [awake roll for three, awake roll for three running, awake roll for five noise within two, awake roll for two plus one]
    help: roll for sleepers; add "running" or "noise within two"
    confirm: Make an awake roll[ for {count:sleeper}][, with a ninja {pace}][, with noise within {distance:space}]
    undone: That awake roll no longer counts
    label: Awake roll
  grapple:
    say: ["(grapple|grappling hook) [<where>] [{modifier}] [<pair>]"]
    examples: [grapple, grapple minus one, grapple in the garden]
    help: throw a hook; a 1 is a noisy fumble
    confirm: Roll for a grappling hook[ in the {space}]
    undone: That hook was never thrown
  throw_smoke:
    say: ["throw (smoke|a smoke grenade) [(in|at|into) [the] {space}] [{modifier}] [<pair>]"]
    examples: [throw smoke, throw smoke into the courtyard]
    help: throw a grenade, needing 7
    confirm: Roll to throw a smoke grenade[ into the {space}]
    undone: The ninjas have {@grenades:grenade} again
  drop_smoke:
    say: ["drop (smoke|a smoke grenade) [<where>]"]
    examples: [drop smoke, drop smoke in the corridor]
    help: drop a grenade, with no roll
    confirm: Drop a smoke grenade[ in the {space}]
    undone: The ninjas have {@grenades:grenade} again
    card: false
  blowpipe:
    say: ["(blowpipe|blow pipe) [<against>|<armour>] [{modifier}] [<pair>]"]
    examples: [blowpipe, blowpipe against light armour, blowpipe at the guard in the garden]
    help: shoot a poisoned dart
    confirm: "Shoot the blowpipe[ at {kind} {number}| at the {kind}| at rank {foe_rank}][ in the {space}][, armour: {armour}]"
    undone: That dart was never shot
  shuriken:
    say: ["[throw [a]] shuriken [<against>|<armour>] [{modifier}] [<pair>]"]
    examples: [shuriken, shuriken minus one, shuriken at samurai two]
    help: throw a shuriken
    confirm: "Throw a shuriken[ at {kind} {number}| at the {kind}| at rank {foe_rank}][ in the {space}][, armour: {armour}]"
    undone: That shuriken was never thrown
  guard:
    say: ["move (a|the) (guard|sentry) [<where>] [{modifier}]"]
    examples: [move a guard, move the guard in the courtyard]
    help: a clock direction and d6 inches
    confirm: Roll for where the guard[ in the {space}] walks
    label: Move a guard
  sneak:
    say: ["sneak attack [<rank>] [<against>|<armour>] [{modifier}] [<handful>]"]
    examples: [sneak attack, sneak attack against rank four, sneak attack on the guard in the courtyard]
    help: from behind; grievous or better is a silent kill
    confirm: "Roll a sneak attack[ by rank {rank}][ on {kind} {number}| on the {kind}| on rank {foe_rank}][ in the {space}][, armour: {armour}]"
    undone: That sneak attack never happened
    label: Sneak attack
  kill:
    say: ["kill <defender> [<where>] [{modifier}] [<handful>]"]
    examples: [kill the sleeper in the kitchen, kill a sleeper, kill the Daimyo]
    help: strike a sleeper; the others roll at plus one
    confirm: Roll to kill [{kind} {number}|the {kind}][ in the {space}] while asleep
    undone: That blow at [{kind} {number}|the {kind}] never happened
  attack:
    say:
      - "[{manner:attack}] attack [<rank>] [<against>|<figure>|<armour>] [<parry>] [{modifier}] [<handful>]"
      - "<striker> attacks <figure> [{manner:attack}] [<parry>] [{modifier}] [<handful>]"
    examples: [enhanced attack against enhanced defence, attack, attack rank four against rank three plus one, attack samurai two, the captain attacks ninja one]
    help: close combat; either "enhanced" is optional, and ranks or figures may be named
    confirm: "Roll an [{attack} ]attack[ by {by_kind} {by_number}| by the {by_kind}| by rank {rank}][ on {kind} {number}| on the {kind}| on rank {foe_rank}][ in the {space}][, armour: {armour}][, against {defence} defence|, with {both} sides enhanced]"
    undone: That attack never happened
  shoot:
    say: ["(shoot|fire) [the] {weapon} [<rank>] [<against>] [{modifier}] [<pair>]"]
    examples: [shoot the bow, fire the teppo at ninja two]
    help: shoot a weapon from a casket
    confirm: "Shoot the {weapon}[ at rank {rank} skill][ at {kind} {number}| at the {kind}| at rank {foe_rank}][ in the {space}][, armour: {armour}]"
    undone: That shot was never fired
    card: false
  priority:
    say: ["[roll [for]] priority [{modifier}] [<pair>]"]
    examples: [priority, priority plus one]
    help: roll off to begin a turn; a modifier is the attacker's
    confirm: Roll for who has priority
    undone: That priority roll no longer counts

  # Set-up
  time_of_day:
    say: ["{time} raid", "raid (by|at) {time}"]
    examples: [night raid, day raid, raid by day]
    help: choose a night raid or a day raid
    confirm: Make this a {time} raid
    undone: This is a {@time} raid again
    label: Day or night
  mission:
    say: ["[the] mission [is] {mission}"]
    examples: [the mission is theft, mission assassination]
    help: choose theft or assassination
    confirm: Make the mission {mission}
    undone: The mission is {@mission} again
  variation:
    say: ["[the] {variation} {switch}", "turn {switch} [the] {variation}"]
    examples: [points on, turn on the infiltrator, caskets off]
    help: switch the points, the caskets or the infiltrator on or off
    confirm: Switch the {variation} variation {switch}
    undone: The {variation} variation is back as it was
  place_at_random:
    say: ["place [the] [figures|defenders] (at random|randomly)"]
    examples: [place at random, place the figures at random]
    help: hide the defenders by the rules
    confirm: Hide the defenders at random
    undone: The defenders are back as they were
  start:
    say: ["(start|begin) [the raid]"]
    examples: [start the raid, start]
    help: check the placement and begin turn one
    confirm: Start the raid now
    undone: The raid has not started
    label: Start the raid
    card: false

  # In the manor
  enter:
    say: ["<a_ninja> {goes:pace} [the] {space} [{pace}] [{modifier}]", "{pace:gait} ninja [{1..6:number}] enters [the] {space} [{modifier}]"]
    examples: [ninja enters the kitchen, ninja two enters the corridor running, ninja runs into the garden, running ninja enters the shrine]
    help: reveal a room and roll for its sleepers; add "running"
    confirm: Move [ninja {number}|a ninja] into the {space}[, {pace}|, {gait}], and roll for its sleepers
    undone: "[Ninja {number}|The ninja] has not entered the {space}"
    label: Enter
  noise:
    say: ["noise <where> [{modifier}]"]
    examples: [noise in the garden, noise at the main gate]
    help: roll for every sleeper, by distance
    confirm: Make noise in the {space}, and roll for every sleeper
    undone: There was no noise in the {space}
  unblind:
    say: ["(unblind|reveal) [the] {space}"]
    examples: [reveal the barracks, unblind the library]
    help: the defender opens a room
    confirm: Reveal the {space} to the attacker
    undone: The {space} is blinded again
    label: Reveal
  turn_out:
    say: ["(unblind|reveal) everyone awake"]
    examples: [reveal everyone awake]
    help: open each room where a samurai is awake, for playing alone
    confirm: Reveal every room where a samurai is awake
    undone: Those rooms are blinded again
    label: Reveal everyone awake
    card: false
  sentries:
    say: ["sentry roll [<where>]", "(activate|roll for) the (sentries|sentry|guards|guard) [<where>]"]
    examples: [sentry roll, activate the sentry at the main gate]
    help: the sentries' first roll
    confirm: Roll for whether the sentries[ in the {space}] are awake
    undone: That sentry roll no longer counts
    label: Sentry roll
    card: false
  alarm:
    say: ["[(sound|raise) the] alarm [<where>]"]
    examples: [alarm in the barracks, sound the alarm]
    help: raise the alarm, which is noise too
    confirm: Raise the alarm[ in the {space}]
    label: Sound the alarm
  move:
    say: ["<defender> [<where>] (moves to|enters) [the] {space:to}", "move <defender> [<where>] to [the] {space:to}"]
    examples: [samurai two moves to the corridor, move the Daimyo to the shrine]
    help: move a defender who is in sight
    confirm: Move [{kind} {number}|the {kind}][ from the {space}] to the {to}
    undone: "[{kind} {number}|the {kind}] has not gone to the {to}"
    card: false
  next_turn:
    say: ["(next turn|end [the|of] turn)"]
    examples: [next turn, end the turn]
    help: end the turn and clear the smoke
    confirm: End this turn
    undone: It is turn {@turn} again
  next_phase:
    say: ["next phase", "{phase} phase"]
    examples: [next phase, combat phase]
    help: step through the turn
    confirm: Go on to the [{phase}|next] phase
    undone: It is the {@phase} phase again
    card: false
  describe:
    say: ["who is <where>"]
    examples: [who is in the courtyard]
    help: say what the attacker sees there
    label: Who is there
    kind: question
    card: false
  empty_casket:
    say: ["(empty|open) the casket [<where>]"]
    examples: [open the casket, empty the casket in the dojo]
    help: take out its weapon, which takes a turn
    confirm: Open the casket[ in the {space}]
    undone: The casket is shut again
    label: Open the casket
    card: false
  load_teppo:
    say: ["load the teppo"]
    examples: [load the teppo]
    help: make it ready to fire
    confirm: Load the teppo
    undone: The teppo is unloaded again
    label: Load the teppo
    card: false
  unmask:
    say: ["(reveal|unmask) the infiltrator"]
    examples: [reveal the infiltrator]
    help: he joins the ninjas, if he is awake and in sight
    confirm: Reveal the infiltrator to everyone
    undone: The infiltrator is hidden again
    label: Reveal the infiltrator
    kind: grave
    card: false

  # Victory
  take_prize:
    say: ["<a_ninja> (takes|steals) <prize>"]
    examples: [ninja takes the prize, ninja two steals the sword]
    help: pick up what you came to steal
    confirm: Give the prize to [ninja {number}|the ninja]
    undone: "[Ninja {number}|The ninja] does not have the prize"
    label: Take the prize
    card: false
  escape:
    say: ["<a_ninja> escapes [with <prize>]"]
    examples: [ninja escapes, ninja two escapes with the prize]
    help: leave for good; with the prize, that wins
    confirm: Take [ninja {number}|a ninja] out of the manor for good
    undone: "[Ninja {number}|The ninja] is back in the raid"
    card: false
  declare:
    say: ["[the] {side} wins"]
    examples: [the defender wins, the attacker wins]
    help: end the game, and name the winner yourselves
    confirm: Does the {side} win
    label: Name the winner
    kind: grave
    card: false
  switch_sides:
    say: ["(switch sides|second game)"]
    examples: [switch sides, second game]
    help: begin the match's second game
    confirm: Switch sides and begin the second game
    kind: grave
  new_match:
    say: ["new match"]
    examples: [new match]
    help: begin again from the first game
    confirm: Leave this match and start a new one
    kind: grave
    card: false

  # Corrections
  wound:
    say: ["<figure> takes a {wound} wound", "that was a {wound} wound"]
    examples: [ninja two takes a light wound, that was a grievous wound]
    help: add a wound that you rolled yourselves
    confirm: Give [{kind} {number}|the {kind}|the last figure struck][ in the {space}] a {wound} wound
    undone: That {wound} wound is gone
    label: Add a wound
    card: false
  condition:
    say: ["<figure> is {condition}"]
    examples: [samurai two is awake, ninja three is dead, the Daimyo is unhurt]
    help: correct a figure; also asleep, stunned, unhurt, dead
    confirm: Mark [{kind} {number}|the {kind}][ in the {space}] as {condition}
    undone: "[{kind} {number}|the {kind}] is no longer {condition}"
    label: Correct
  put:
    say: ["(<defender>|<a_ninja>) is (in|at) [the] {space:to}"]
    examples: [ninja two is in the garden]
    help: correct where a figure stands, with no roll
    confirm: Put [{kind} {number}|the {kind}] in the {to}, with no roll
    undone: "[{kind} {number}|the {kind}] is no longer in the {to}"
    label: Put elsewhere
    card: false
  all_quiet:
    say: ["(cancel the alarm|alarm off)"]
    examples: [cancel the alarm]
    help: take the alarm back
    confirm: Call off the alarm
    undone: The alarm is raised again
    label: Cancel the alarm
    card: false
  set_gear:
    say: ["{0..9:grenades} [smoke] (grenades|grenade) left", "{0..9:hooks} (hooks|hook) left"]
    examples: [two grenades left, one hook left]
    help: correct the ninjas' gear
    confirm: Leave the ninjas with [{grenades:grenade}|{hooks:hook}]
    undone: The ninjas have {@grenades:grenade} and {@hooks:hook} again
    label: Correct the gear
    card: false
  set_turn:
    say: ["(it is|it's) turn {1..40:turn}"]
    examples: [it is turn three]
    help: correct the turn
    confirm: Make this turn {turn}
    undone: It is turn {@turn} again
    label: Correct the turn
    card: false

  # The defender's own. They are never spoken, and their words are never shown.
  place:
    say: ["place [a|the|{2..10:count}] {force:kind} <where>"]
    examples: [place a samurai in the barracks, place five samurai in the barracks]
    help: add one figure, or several
    typed: true
    card: false
  remove:
    say: ["remove [a|the] {force:kind} from [the] {space}"]
    examples: [remove a samurai from the barracks]
    help: take one figure away
    typed: true
    card: false
  place_casket:
    say: ["place [a|the] {weapon} [casket] <where>"]
    examples: [place a yumi casket in the dojo]
    help: hide a casket; a third replaces the first
    label: Hide a casket
    typed: true
    card: false
  place_prize:
    say: ["place <prize> <where>"]
    examples: [place the prize in the shrine]
    help: hide what the ninjas came to steal
    label: Hide the prize
    typed: true
    card: false
  mark:
    say: ["mark [a|the] {force:kind} <where> {sleep}"]
    examples: [mark a samurai in the barracks awake]
    help: correct a figure in a blinded room
    label: Mark awake or asleep
    typed: true
    card: false
  unblind_now:
    say: ["unblind [the] {space} now"]
    examples: [unblind the barracks now]
    help: open a room without being asked again
    label: Reveal
    typed: true
    card: false
