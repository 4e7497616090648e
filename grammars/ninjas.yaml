# Ninjas Ninjas Ninjas!
open:
  - role # every Role's name
  - invented # the calls of the Roles that the table invented

lists:
  kind:
    Point: point
    Problem: problem
    tag: front
    Front: front
    Ninja Down: down
    Pass: pass
    Role swap: swap
    swap: swap
  rule:
    stars: stars
    Roles: roles
    timer: timer
    Role swapping: swapping
    swapping: swapping
    five star rule: five_stars
  switch: ["on", "off"]
  # When a warning can come, in seconds. A bare number is minutes.
  time_left: {
    one minute: 60, two minutes: 120, three minutes: 180, four minutes: 240, five minutes: 300, six minutes: 360,
    seven minutes: 420, eight minutes: 480, nine minutes: 540, ten minutes: 600, eleven minutes: 660,
    twelve minutes: 720, thirteen minutes: 780, fourteen minutes: 840, fifteen minutes: 900, sixteen minutes: 960,
    seventeen minutes: 1020, eighteen minutes: 1080, nineteen minutes: 1140, twenty minutes: 1200,
    twenty one minutes: 1260, twenty two minutes: 1320, twenty three minutes: 1380, twenty four minutes: 1440,
    twenty five minutes: 1500, twenty six minutes: 1560, twenty seven minutes: 1620, twenty eight minutes: 1680,
    twenty nine minutes: 1740, thirty minutes: 1800, thirty five minutes: 2100, forty minutes: 2400,
    forty five minutes: 2700, fifty minutes: 3000, sixty minutes: 3600, ten seconds: 10, fifteen seconds: 15,
    twenty seconds: 20, thirty seconds: 30, forty five seconds: 45, ninety seconds: 90, a minute: 60,
    half a minute: 30, half an hour: 1800, one: 60, two: 120, three: 180, four: 240, five: 300, six: 360, seven: 420,
    eight: 480, nine: 540, ten: 600, eleven: 660, twelve: 720, thirteen: 780, fourteen: 840, fifteen: 900,
    sixteen: 960, seventeen: 1020, eighteen: 1080, nineteen: 1140, twenty: 1200, twenty one: 1260, twenty two: 1320,
    twenty three: 1380, twenty four: 1440, twenty five: 1500, twenty six: 1560, twenty seven: 1620,
    twenty eight: 1680, twenty nine: 1740, thirty: 1800, thirty five: 2100, forty: 2400, forty five: 2700,
    fifty: 3000, sixty: 3600
  }

first: [join, front, point, goal, enemy, cheat, pass]

rules:
  count: "{0..15:stars+}"
  next_time: "(and [at]|at) {time_left:times+}"
  three_more: "<next_time> [<next_time> [<next_time>]]"
  times: "{time_left:times+} [<three_more> [<three_more> [<three_more>]]] [left|to go]"

asks:
  level: Which game, from one to ten?
  role: Which Role?
  kind: Which call?
  place: How many calls back?
  count: How many stars?
  stars: How many stars has each?
  title: What is the Role called?
  times: With how much time left?
  size: How many are playing?
  add_role.who: Who takes it?
  add_player.who: Who is joining?
  leave.who: Who is leaving?
  set_front.who: Who is Front?
  set_thrown.count: How many thrown?

shouts:
  join:
    say: ["{colour:who}"]
    examples: [Red!, Blue!, Green!]
    help: the roll call; all three start the exam
    confirm: Answer the roll call for {who}
  place:
    say: ["Place"]
    examples: [Place!]
    help: begin a custom start
    confirm: Begin a custom start
    label: Place!
  front:
    say: ["{colour:who} Front"]
    examples: ["Blue, Front!"]
    help: tag a ninja in, throwing them a star
    confirm: Tag {who} in as Front
    undone: "{@front} is Front again[, and {who}'s Role is {@role_to_swap.who} again]"
    label: Tag
  point:
    say: ["Point"]
    examples: [Point!]
    help: throw Front a star for fine play
    confirm: Give {@front} a star for a Point[, thrown by {by}]
    undone: "I took back {label}[. {@front} has {@front_stars:star} again]"
    label: Point!
  problem:
    say: ["Problem"]
    examples: [Problem!]
    help: throw a star with trouble, at levels 1 and 2
    confirm: Give {@front} a star for a Problem[, thrown by {by}]
    undone: "I took back {label}[. {@front} has {@front_stars:star} again]"
    label: Problem!
  goal:
    say: ["Goal"]
    examples: [Goal!]
    help: Goal changes what the team is after
    confirm: Give {@front} a star for a Goal call[, thrown by {by}]
    undone: "I took back {label}[. {@front} has {@front_stars:star} again]"
    label: Goal!
  enemy:
    say: ["Enemy"]
    examples: [Enemy!]
    help: Enemy brings in a foe
    confirm: Give {@front} a star for an Enemy call[, thrown by {by}]
    undone: "I took back {label}[. {@front} has {@front_stars:star} again]"
    label: Enemy!
  cheat:
    say: ["Cheat"]
    examples: [Cheat!]
    help: Cheat springs a twist
    confirm: Give {@front} a star for a Cheat call[, thrown by {by}]
    undone: "I took back {label}[. {@front} has {@front_stars:star} again]"
    label: Cheat!
  role_call:
    say: ["{invented:role}"]
    examples: [Stealth!]
    help: the call of a Role that your table invented
    confirm: Give {@front} a star for a {role} call
    undone: "I took back {label}[. {@front} has {@front_stars:star} again]"
    label: Role's call
  down:
    say: ["Ninja Down"]
    examples: [Ninja Down]
    help: whispered when your last star is gone
    confirm: Mark [{by}|a ninja] as down, with no stars
    undone: "I took back the Ninja Down. {report}"
    label: Ninja Down
  pass:
    say: ["Pass"]
    examples: [Pass!]
    help: the mission is done
    confirm: End the exam as passed
    undone: "I took back the Pass. {report}"
    label: Pass!
    kind: grave

commands:
  start:
    say: ["(start|begin) [the (exam|game)]"]
    examples: [start]
    help: begin without a roll call
    confirm: Start the exam now
    undone: The exam has not started
  level:
    say: ["(game|level) {1..10:level}"]
    examples: [game three]
    help: choose the level, from 1 to 10
    confirm: Play by the rules of game {level}
    undone: This is game {@level} again
  minutes:
    say: ["{1..90:minutes} (minute|minutes) [[and] {1..59:seconds} seconds]", "set the (timer|clock) to <length>"]
    examples: [twenty minutes, set the timer to ninety seconds]
    help: set the exam's length
    confirm: Make the whole exam {length} long
    undone: The exam is {@minutes:minute} long again
    label: Set the timer
    kind: grave
  add_minutes:
    say: ["add <length>", "{1..30:minutes} more (minute|minutes)"]
    examples: [add five minutes, add a minute, five more minutes]
    help: lengthen the exam
    confirm: Add {length} to the exam's clock
    undone: The exam is {@minutes:minute} long again
    label: Add time
  cut_minutes:
    say: ["take <length> off the (clock|exam)"]
    examples: [take five minutes off the clock]
    help: shorten the exam
    confirm: Take {length} off the exam's clock
    undone: The exam is {@minutes:minute} long again
    label: Take time off
    kind: grave
    card: false
  restart_clock:
    say: ["restart the clock"]
    examples: [restart the clock]
    help: give the exam its whole length again, and keep the stars
    confirm: Start the exam's clock again from the beginning
    undone: The exam's clock is back as it was
    label: Restart the clock
    kind: grave
    card: false
  switch:
    say: ["[turn] [the] {rule} {switch}", "turn {switch} [the] {rule}"]
    examples: [timer off, turn on Role swapping]
    help: switch one rule, whatever the level
    confirm: Switch the exam's {rule} {switch}
    undone: The exam's rule for {rule} is back as it was
    label: Switch a rule
  assign:
    say: ["{colour:who} is {role}", "give [the] {role} [Role] to {colour:who}"]
    examples: [Blue is Goal, give Cheat to Red]
    help: give a ninja a Role
    confirm: Give {who} the Role of {role}
    undone: "[{who}'s Role is {@roles.who} again|{who} has no Role again]"
    label: Give a Role
  set_front:
    say: ["{colour:who} is [in] Front"]
    examples: [Blue is Front]
    help: move Front, with no star thrown
    confirm: Make {who} Front, with no star thrown
    undone: "{@front} is Front again"
    label: Move Front
  that_was:
    say: ["that was {colour:who}"]
    examples: [that was Green]
    help: say who really threw the last star
    confirm: Credit the last star to {who}
    undone: "That call is no longer {who}'s. {report}"
    label: Who threw
  cancel:
    say: ["cancel [the|that] [last] ({kind}|{role})"]
    examples: [cancel Enemy, cancel the swap]
    help: strike out the last such call, and keep later ones
    confirm: Strike out the last [{kind}|{role}]
    undone: That [{kind}|{role}] counts again. {report}
    label: Cancel a call
  strike:
    say: ["strike out call {1..99:place}"]
    examples: [strike out call two]
    help: strike out one of the recent calls, counting back from the last
    undone: That call counts again. {report}
    label: Strike out a call
    typed: true
    card: false
  credit:
    say: ["credit call {1..99:place} to {colour:who}"]
    examples: [credit call two to Green]
    help: say whose one of the recent calls was, counting back from the last
    undone: "That call is no longer {who}'s. {report}"
    label: Credit a call
    typed: true
    card: false
  strike_number:
    say: ["strike out number {text:number}"]
    examples: [strike out number twelve]
    help: strike out any call, by the number that it keeps for good
    undone: That call counts again. {report}
    label: Strike out by number
    typed: true
    card: false
  credit_number:
    say: ["credit number {text:number} to {colour:who}"]
    examples: [credit number twelve to Green]
    help: say whose any call was, by the number that it keeps for good
    undone: "That call is no longer {who}'s. {report}"
    label: Credit by number
    typed: true
    card: false
  set_stars:
    say: ["{colour:who} has {0..15:count} (star|stars)", "{colour:who} has no stars"]
    examples: [Red has two stars, Red has no stars]
    help: correct one count
    confirm: Put {who} at [{count:star}|no stars]
    undone: "[{who} has {@stars.who:star} again]"
    label: Correct a count
  set_all_stars:
    say: ["stars <count> <count> [<count> [<count> [<count>]]]"]
    examples: [stars two four three]
    help: correct every count, in the order Red, Blue, Green
    confirm: Set the stars to {stars}, in the order of the colours
    undone: The stars are as they were. {report}
    label: Correct the stars
  set_thrown:
    say: ["{colour:who} (threw|has thrown) {0..99:count} [stars]"]
    examples: [Red threw twelve]
    help: correct one ninja's score
    confirm: Set {who}'s score to {count}
    undone: "{who}'s score is {@thrown.who} again"
    label: Correct a score
    card: false
  we_passed:
    say: ["we passed"]
    examples: [we passed]
    help: pass the exam, even after it failed
    confirm: End the exam as passed
    undone: I took back the Pass. {report}
    kind: grave
  reopen:
    say: ["(we're|we are) still playing"]
    examples: [we're still playing]
    help: take back a Pass, and count the shouts since
    confirm: Take back the Pass, and go on with the exam
    undone: The exam is passed again
    label: We're still playing
  add_player:
    say: ["{colour:who} (joins|is joining)"]
    examples: [Yellow joins]
    help: bring a ninja in at any time, with three stars and a free Role
    confirm: Bring {who} into the exam
    undone: "{who} is not in the exam"
    label: Join the exam
  team_size:
    say: ["there are {1..9:size} of us [tonight|today|now]"]
    examples: [there are five of us tonight]
    help: bring in Yellow, or Yellow and Purple
    confirm: Play the exam with {size} ninjas
    undone: The team is as it was. {report}
    label: Size of the team
    card: false
  leave:
    say: ["{colour:who} (leaves|has left|has to go [home])"]
    examples: [Yellow leaves, Green has to go home]
    help: take a ninja out; the exam goes on with the others
    confirm: Take {who} out of the exam
    undone: "{who} is in the exam again"
    label: Leave the exam
    card: false
  add_role:
    say: ["(add|create|make|we need) a [new] Role (called|named) {text:title} [for {colour:who}]"]
    examples: [add a Role called Trap]
    help: invent a Role, whose name is its shout, and keep it for later exams
    confirm: Add a Role called {title}[, for {who}]
    undone: "{title} is no longer a Role"
    label: Add a Role
    card: false
  add_spare_roles:
    say: ["add a ready made Role"]
    examples: [add a ready-made Role]
    help: add a Role of Sensei's choice, for each ninja who has none
    confirm: Add a ready-made Role
    undone: The ready-made Role is gone again
    label: Add a ready-made Role
    card: false
  drop_role:
    say: ["drop the {role} Role"]
    examples: [drop the Trap Role]
    help: remove a Role that your table invented
    confirm: Drop the {role} Role, for later exams too
    undone: "{role} is a Role again"
    label: Drop a Role
    card: false
  set_warnings:
    say: ["warn us at <times>"]
    examples: [warn us at ten minutes and at two]
    help: choose when the time left is spoken, in this exam and later ones
    confirm: Warn you only with {times} left
    undone: The warnings are as they were
    label: Set the warnings
    card: false
  add_warnings:
    say: ["also (warn us|give us a warning) at <times>", "warn us at <times> (too|as well)"]
    examples: [also warn us at three minutes, warn us at three minutes as well]
    help: add to the warnings
    confirm: Also warn you with {times} left
    undone: The warnings are as they were
    label: Add a warning
    card: false
  no_warnings:
    say: ["no [more] warnings"]
    examples: [no warnings]
    help: never speak the time left unasked
    confirm: Stop warning you of the time left
    undone: The warnings are on again
    card: false
  roles:
    say: ["[what are the] roles"]
    examples: [roles]
    help: say who has which Role
    kind: question
  explain:
    say: ["what does {role} do"]
    examples: [what does Cheat do]
    help: say when a Role throws
    label: What a Role does
    kind: question
