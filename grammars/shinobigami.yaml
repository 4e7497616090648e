# Shinobigami
open:
  - ninja # the colours, and every character's name
  - ninpo # the Ninpo on the sheets

lists:
  skill: [
    Engineering, Pyromancy, Hydromancy, Acupuncture, Hidden Weapons, Apparel, Ropework, Climbing, Torture, Demolition, Burrow,
    Riding, Ballistics, Shuriken, Sleight of Hand, Contortionism, Footwork, Speed, Aerial Arts, Hand to Hand, Blade, Unholy Strength,
    Survival, Infiltration, Escape, Interception, Ventriloquism, Invisibility, Disguise, Olfaction, Multiplicity, Concealment, Sixth Sense,
    Medicine, Poison, Trap, Investigation, Bluff, Inception, Performance, Seduction, Manipulation, Rumormongering, Finances,
    Cooking, Creature Mastery, Nature, Guerilla, Willpower, Tactics, Memory, Analysis, Encryption, Signal, Contacts,
    Transformation, Summoning, Necromancy, Barrier, Binding, Kotodama, Illusion, Domination, Clairvoyance, Possession, Curse,
  ]
  category: [Technology, Martial Arts, Stealth, Scheming, Strategy, Sorcery]
  clan:
    Hasuba: hasuba
    Hasuba Ninja Army: hasuba
    Kurama: kurama
    Kurama Shin: kurama
    Lost Ones: lost ones
    Hirasaka: hirasaka
    Hirasaka Agency: hirasaka
    Otogi: otogi
    Otogi Academy: otogi
    Otogi Private Academy: otogi
    Oni: oni
    Bloodline of Oni: oni
  conviction: [Chaos, Order, Self, Passion, Loyalty, Peace]
  ailment: [Breakdown, Paralysis, Heavy Wound, Missing in Action, Amnesia, Curse]
  battlefield: [Level Ground, Water, High Place, Bad Weather, Congestion, Extreme]
  emotion: [
    Empathy, Mistrust, Friendship, Anger, Affection, Envy, Loyalty, Contempt, Admiration, Inferiority, Devotion, Murderous Intent,
  ]
  fact: [Location, Secret, Ohgi]
  gear: [healing, luck, jinx]
  damage: [close, ranged, mob]
  critical: [critical]
  scene: [drama, combat]
  goal: [Mission, Secret]
  boost: [damage]
  ordinal: {first: 1, second: 2}
  ninpo_type: [attack, support, equip]
  line: [name, cover, conviction, Mission]
  optional_line: [cover, conviction, Mission]

doubts: [who, other, to, skill, clan, category, ailment, ninpo, emotion, choice, plot]

first: [check, roll_2d6, next_scene, start_combat, plot, attack]

rules:
  who: "{ninja:who}"
  other: "{ninja:other}"
  faces: "(<rolled>|with) <two_faces>"
  dice: "[{modifier}] [<faces>]"
  using: "(with|using) {skill}"
  fact: "(the {fact} of <other>|<other> {fact})"
  their: "[the|their]"

asks:
  other: Whom?
  to: To whom?
  share.other: About whom?
  seek.other: Whose?
  claim.other: Whose?
  know.other: Whose?
  unknow.other: Whose?
  category: Which Life Point?
  count: How many?
  more: Which other skills?
  ninpo: Which Ninpo?
  plot: Which Plot?
  choice: Which?
  words: What shall I write?
  name: What is their name?
  critical: Was it a Critical?
  boost: For damage, in place of the check?
  damage.count: How much damage?
  add_ninpo.count: How much damage?
  add_ninpo.words: What is it called?
  set_merit.count: How much merit?
  line: Which line of the sheet?

commands:
  # Checks
  check:
    say: ["<who> (checks|rolls) {skill} <dice>"]
    examples: [Red checks Climbing, Red checks Climbing plus one, Red checks Climbing I rolled four and five]
    help: find the target, roll and judge; add "plus one", or your own dice
    confirm: Roll {skill} for {who}
    undone: "{who}'s {skill} check no longer counts"
  aim:
    say: ["[what is the] (target|odds) for <who> [on] {skill} [{modifier}]"]
    examples: [target for Red on Climbing, odds for Red Climbing minus two]
    help: only the target and the odds; the check then waits for dice
    confirm: Work out {who}'s target for {skill}
    label: Target and odds
  roll_2d6:
    say: ["roll it"]
    examples: [roll against seven, roll it]
    help: a check with no sheet; "roll it" rolls the one that is waiting
    confirm: "[Count your own dice, {faces}|Roll two dice][, {modifier}][, against a target of {target}]"
    undone: That roll no longer counts
    label: Roll
    card: false
  meant:
    say: ["I meant {skill}"]
    examples: [I meant Ropework]
    help: keep the dice, but use another skill
    confirm: Judge the last roll as {skill} instead
    undone: The last check is as it was
    label: Another skill
  reroll:
    say: ["reroll [<faces>]", "<who> (rolls again|forces a reroll) [<faces>]"]
    examples: [reroll, Red rolls again, Blue forces a reroll]
    help: spend gear to roll the last check again
    confirm: Spend [{who}'s ]gear to roll the last check again
    undone: The first roll stands, and the gear is back
  let_stand:
    say: ["let it stand", "<who> lets it stand"]
    examples: [let it stand, Blue lets it stand]
    help: use no jinx gear on a check that found a Secret
    confirm: Let the check stand[ for {who}], and show the Secret
    undone: That check can still be jinxed
    label: Let it stand
    card: false
  assist:
    say: ["<who> helps <other>"]
    examples: [Blue helps Red]
    help: plus one on the next check, from an Emobond or an onlooker; "hinders" is minus one
    confirm: Give {other}'s next check plus one, from {who}
    undone: "{who} is not helping {other}"
    label: Help
  hinder:
    say: ["<who> hinders <other>"]
    examples: [Blue hinders Red]
    help: minus one on the next check
    confirm: Give {other}'s next check minus one, from {who}
    undone: "{who} is not hindering {other}"
    card: false
  answer:
    say: ["{category:choice}", "{ailment:choice}", "{skill:choice}", "[the] {ordinal} [one]"]
    examples: [Stealth, Paralysis, Binding, the second one]
    help: answer a question; no "Sensei" is needed
    confirm: Is your choice [{choice}|the {ordinal} one]
    card: false

  # Characters
  join:
    say: ["<who> joins [the] {clan} [clan]"]
    examples: [Red joins Kurama]
    help: take a clan
    confirm: Put {who} in the {clan} clan
    undone: "{who} is no longer in the {clan} clan"
    label: Join a clan
  learn:
    say: ["<who> learns {skill} [[and] {skill:more+} [[and] {skill:more+}]]"]
    examples: [Red learns Footwork, Red learns Speed Blade and Memory]
    help: take up to three skills at a time
    confirm: Teach {who} {skill}[, and also {more}]
    undone: "{who} does not know {skill}[, nor {more}]"
    label: Learn a skill
  forget:
    say: ["<who> forgets {skill}"]
    examples: [Red forgets Footwork]
    help: strike out a skill
    confirm: Strike {skill} from {who}'s skills
    undone: "{who} knows {skill} again"
    label: Forget a skill
    card: false
  fights_with:
    say: ["<who> fights with {skill}"]
    examples: [Red fights with Blade]
    help: choose the skill of Close Combat Attack
    confirm: Make {skill} the skill of {who}'s Close Combat Attack
    undone: "{who} no longer fights with {skill}"
    label: Close Combat skill
    card: false
  ohgi_skill:
    say: ["<who> has an Ohgi <using>"]
    examples: [Red has an Ohgi with Blade]
    help: choose the Ohgi's skill
    confirm: Make {skill} the skill of {who}'s Ohgi
    undone: "{who}'s Ohgi no longer uses {skill}"
    label: Ohgi's skill
    card: false
  conviction:
    say: ["<who> believes in {conviction}"]
    examples: [Red believes in Order]
    help: choose a conviction
    confirm: Make {conviction} {who}'s conviction
    undone: "{who} no longer believes in {conviction}"
    card: false
  to_game_master:
    say: ["<who> belongs to the game master"]
    examples: [Purple belongs to the game master]
    help: a character with no scene of their own
    confirm: Hand {who} to the game master
    undone: "{who} is not the game master's"
    label: Give to the game master
    card: false
  to_player:
    say: ["<who> is a player"]
    examples: [Purple is a player]
    help: make one of the game master's characters a player's
    confirm: Make {who} a player's character
    undone: "{who} is not a player's character"
    label: Make a player
    card: false
  retire:
    say: ["<who> retires"]
    examples: [Purple retires]
    help: take a character out of the game
    confirm: Take {who} out of the game
    undone: "{who} is back in the game"
    kind: grave
    card: false
  show:
    say: ["(show|how is) <who>"]
    examples: [how is Red, show Red]
    help: say how a ninja stands, and show their targets
    kind: question
    card: false
  set_gear:
    say: ["<who> has {0..6:count} {gear} gear"]
    examples: [Red has two luck gear]
    help: set a count of healing, luck or jinx gear
    confirm: Leave {who} with {count} {gear} gear
    undone: "{who} has [{@ninjas.who.gear.gear}|no] {gear} gear again"
    label: Correct the gear
    card: false
  set_merit:
    say: ["<who> has {0..20:count} merit"]
    examples: [Red has four merit]
    help: correct the merit
    confirm: Set {who}'s merit to {count}
    undone: "{who} has {@ninjas.who.merit} merit again"
    label: Correct the merit
    card: false

  # Life Points and ailments
  lose:
    say: ["<who> loses {category}"]
    examples: [Red loses Martial Arts]
    help: mark off a Life Point; "recovers" brings it back
    confirm: Mark off {who}'s {category} Life Point
    undone: "{who} has {category} back"
    label: Lose a Life Point
  recover:
    say: ["<who> (recovers|regains) {category}"]
    examples: [Red recovers Martial Arts]
    help: bring back a Life Point
    confirm: Give {who} the {category} Life Point back
    undone: "{who} is without {category} again"
    label: Recover a Life Point
    card: false
  damage:
    say: ["<who> takes [{1..6:count}|{critical}] {damage} [combat] damage"]
    examples: [Red takes close damage, Red takes two ranged damage, Red takes critical mob damage]
    help: deal close, ranged or mob damage
    confirm: Deal {who} [{count} |{critical} ]{damage} damage
    undone: "That damage is gone: {who} has {@ninjas.who.life:Life Point}"
    label: Take damage
  suffer:
    say: ["<who> suffers [from] {ailment}"]
    examples: [Red suffers Paralysis]
    help: take an ailment
    confirm: Give {who} the ailment {ailment}
    undone: "{who} is free of {ailment} again"
    label: Suffer an ailment
    card: false
  cure:
    say: ["<who> (is cured of|recovers from) {ailment}"]
    examples: [Red is cured of Paralysis]
    help: remove an ailment, with no check
    confirm: Remove {who}'s {ailment}
    undone: "{who} has {ailment} again"
    label: Remove an ailment
    card: false
  treat:
    say: ["<who> treats {ailment} <dice>"]
    examples: [Red treats Paralysis]
    help: check the skill that cures an ailment
    confirm: Roll to cure {who}'s {ailment}
    undone: "{who} still has {ailment}"
    label: Treat an ailment
    card: false
  heal:
    say: ["<who> uses healing gear"]
    examples: [Red uses healing gear]
    help: spend gear on a Life Point or a cure
    confirm: Spend {who}'s healing gear
    undone: "{who} has that healing gear back"
    label: Use healing gear
    card: false

  # Cycles
  next_scene:
    say: ["next scene"]
    examples: [next scene]
    help: go to the next player's scene, the next cycle or the Climax
    confirm: End this scene and go on to the next
  scene:
    say: ["[{scene}] scene for <who>", "<who> starts a [{scene}] scene"]
    examples: [drama scene for Red, Red starts a combat scene]
    help: give a scene to a player, in any order
    confirm: Start a [{scene} ]scene for {who}
    label: Give a scene
    card: false
  cycle:
    say: ["next cycle", "[start] cycle {1..9:cycle}"]
    examples: [next cycle, cycle two]
    help: move to a cycle
    confirm: Go to [cycle {cycle}|the next cycle]
    label: Next cycle
    card: false
  seek:
    say: ["<who> (seeks|investigates) <fact> <using> <dice>"]
    examples: [Red seeks the Secret of Blue with Bluff]
    help: a Drama Scene's check for a Secret or Location
    confirm: Roll {skill} for {who} to find {other}'s {fact}
    undone: "{who} has not looked for {other}'s {fact}"
  bond:
    say: ["<who> bonds with <other> <using> <dice>"]
    examples: [Red bonds with Blue using Cooking]
    help: a Drama Scene's check for an Emobond
    confirm: Roll {skill} for {who} to form an Emobond with {other}
    undone: "{who} has not tried to bond with {other}"
  rest:
    say: ["<who> rests <using> <dice>"]
    examples: [Red rests with Medicine]
    help: a Drama Scene's check for a recovery
    confirm: Roll {skill} for {who} to recover
    undone: "{who} has not rested"
    card: false
  feel:
    say: ["<who> feels ({emotion}|nothing) for <other>"]
    examples: [Red feels Anger for Blue, Red feels nothing for Blue]
    help: set an Emobond, or strike it out
    confirm: Note that {who} feels [{emotion}|nothing] for {other}
    undone: "{who}'s feeling for {other} is as it was"
    label: Choose an emotion
    card: false
  know:
    say: ["<who> (knows|learns) <fact>"]
    examples: [Red knows the Location of Blue]
    help: note who knows a Location, Secret or Ohgi
    confirm: Note that {who} knows {other}'s {fact}
    undone: "{who} does not know {other}'s {fact}"
    label: Knows
  unknow:
    say: ["<who> does not know <fact>"]
    examples: [Red does not know the Secret of Blue]
    help: note that they do not know it after all
    confirm: Note that {who} does not know {other}'s {fact}
    undone: "{who} knows {other}'s {fact} again"
    label: Does not know
    card: false
  knowledge:
    say: ["what does <who> know"]
    examples: [what does Red know]
    help: say whose Locations, Secrets and Ohgi they know
    label: What they know
    kind: question
    card: false
  share:
    say: ["<who> tells {ninja:to} <fact>"]
    examples: [Red tells Green the Secret of Blue]
    help: trade information
    confirm: Let {who} tell {to} {other}'s {fact}
    undone: "{who} has not told {to}"
    label: Tell
    card: false
  give:
    say: ["<who> gives <other> {gear} gear", "<who> gives {gear} gear to <other>"]
    examples: [Red gives Blue luck gear, Red gives healing gear to Blue]
    help: trade gear
    confirm: Hand one of {who}'s {gear} gear to {other}
    undone: "{who} has that {gear} gear back"
    label: Give gear
    card: false
  expose:
    say: ["the Secret of <who> is out"]
    examples: [the Secret of Red is out]
    help: everyone now knows it
    confirm: Show {who}'s Secret to everyone
    undone: "{who}'s Secret is no longer out"
    label: Their Secret is out
    kind: grave
    card: false
  ohgi:
    say: ["<who> uses <their> Ohgi"]
    examples: [Red uses their Ohgi]
    help: hear who may try to break it
    confirm: Use {who}'s Ohgi now
    undone: "{who} has not used the Ohgi"
    label: Use the Ohgi
  break_ohgi:
    say: ["<who> breaks the Ohgi [of <other>] [<using>] <dice>"]
    examples: [Blue breaks the Ohgi, Blue breaks the Ohgi of Red with Blade]
    help: the Ohgi Break
    confirm: Roll[ {skill}] for {who} to break [{other}'s|the] Ohgi
    undone: "{who} has not tried to break the Ohgi"
    label: Break the Ohgi
    card: false
  ohgi_broken:
    say: ["the Ohgi [of <who>] is broken"]
    examples: [the Ohgi of Red is broken]
    help: note an Ohgi Break that you rolled yourselves
    confirm: Note that [{who}'s|the] Ohgi is broken
    undone: The Ohgi is not broken
    label: Their Ohgi is broken
    card: false
  climax:
    say: ["(start|begin) the Climax"]
    examples: [start the Climax]
    help: begin the last fight now
    confirm: Start the Climax now
    label: Start the Climax
    kind: grave
    card: false
  flashback:
    say: ["<who> [has a|uses a] flashback [for {boost}]"]
    examples: [Red has a flashback, Red has a flashback for damage]
    help: plus three on the next check, or one more damage
    confirm: Use {who}'s flashback[ for {boost}], which reveals their Secret
    undone: "{who} has the flashback back"
    kind: grave
  complete:
    say: ["<who> completes <their> {goal}"]
    examples: [Red completes the Mission, Red completes their Secret]
    help: earn merit; "end the session" reads it out
    confirm: Give {who} the merit for completing their {goal}
    undone: "{who} has not completed their {goal}"
    label: Earn merit
  fail:
    say: ["<who> did not complete <their> {goal}"]
    examples: [Red did not complete the Mission]
    help: take that merit back
    confirm: Take back {who}'s merit for their {goal}
    undone: "{who} has completed their {goal} after all"
    label: Take merit back
    card: false
  finish:
    say: ["end the session", "award merit"]
    examples: [end the session, award merit]
    help: end the game, and say everyone's merit
    confirm: End the session and give out the merit
    label: End the session
    kind: grave
    card: false
  timer:
    say: ["[scene] timer ({1..30:minutes} (minute|minutes)|off)"]
    examples: [scene timer five minutes, timer off]
    help: time each scene
    confirm: "[Give each scene {length}|Switch the scene timer off]"
    undone: The scene timer is back as it was
    label: Scene timer
    card: false

  # Combat
  start_combat:
    say: ["(start|begin) combat [(on|in) [the] {battlefield}]"]
    examples: [start combat, start combat in Bad Weather]
    help: begin a fight; everyone who plots is in it
    confirm: Start a fight[, on the battlefield {battlefield}]
    undone: The fight has not started
  battlefield:
    say: ["[the] battlefield [is] {battlefield}", "roll [the|a] battlefield [<rolled> <d6>]"]
    examples: [battlefield Water, roll the battlefield]
    help: choose the battlefield, or roll for it
    confirm: "[Make the battlefield {battlefield}|Roll for the battlefield]"
    undone: The battlefield is as it was
    card: false
  enter:
    say: ["<who> (joins|enters) the fight"]
    examples: [Green joins the fight]
    help: wait for this ninja's Plot too; it also brings back one who was out
    confirm: Bring {who} into the fight
    undone: "{who} is not in the fight"
    label: Join the fight
    card: false
  plot:
    say: ["<who> plots {1..6:plot}"]
    examples: [Red plots four]
    help: after you all show your dice
    confirm: Set {who}'s Plot to {plot}
    undone: "{who}'s last Plot no longer counts"
  countdown:
    say: ["count us (down|in)", "[Plot] countdown"]
    examples: [count us down, countdown]
    help: three, two, one, and you all show your Plots
    confirm: Shall I count you down to show your Plots
    label: Count us down
  reveal:
    say: ["that is everyone", "reveal [the] Plots", "what is the order"]
    examples: [that is everyone, reveal the Plots, what is the order]
    help: read out the order without waiting for anyone else
    confirm: Reveal the Plots now
    undone: The Plots are hidden again
    label: Reveal the Plots
    card: false
  attack:
    say: ["<who> attacks <other> [(with|using) ({ninpo}|{skill})] <dice>"]
    examples: [Red attacks Blue, Red attacks Blue with Close Combat Attack, Red attacks Blue with Blade]
    help: pick a fight, or attack in one; add "with" and a Ninpo
    confirm: Have {who} attack {other}[ with {ninpo}| with {skill}]
    undone: "{who} has not attacked {other}"
  use:
    say: ["<who> uses {ninpo} [on <other>] <dice>"]
    examples: [Red uses Close Combat Attack on Blue]
    help: use any Ninpo on the sheet
    confirm: Have {who} use {ninpo}[ on {other}]
    undone: "{who} has not used {ninpo}"
    label: Use a Ninpo
    card: false
  use_by_cost:
    say: ["<who> uses a cost {0..6:cost} Ninpo [on <other>] <dice>"]
    examples: [Red uses a cost two Ninpo]
    help: use the Ninpo of that cost, or pay for one that is not on the sheet
    confirm: Have {who} use a Ninpo of cost {cost}[ on {other}]
    undone: "{who} has not used that Ninpo"
    card: false
  dodge:
    say: ["<who> dodges [<using>] <dice>"]
    examples: [Blue dodges, Blue dodges with Blade]
    help: or "Blue escapes", or "Blue takes the hit"
    confirm: Roll[ {skill}] for {who} to dodge
    undone: "{who} has not dodged yet"
  escape:
    say: ["<who> escapes <dice>"]
    examples: [Blue escapes]
    help: dodge with Escape, and leave the fight
    confirm: Roll for {who} to escape from the fight
    undone: "{who} has not tried to escape"
    card: false
  take_hit:
    say: ["<who> takes the hit"]
    examples: [Blue takes the hit]
    help: take an attack's damage with no dodge
    confirm: Let {who} take the hit without dodging
    undone: "{who} has not taken the hit"
    label: Take the hit
    card: false
  withdraw:
    say: ["<who> (withdraws|leaves the fight)"]
    examples: [Blue withdraws]
    help: leave the fight by choice
    confirm: Take {who} out of the fight
    undone: "{who} is back in the fight"
    card: false
  pass_turn:
    say: ["<who> passes [<their> turn]"]
    examples: [Red passes]
    help: make no attack in this round
    confirm: Let {who} pass in this round
    undone: "{who} has not passed"
    label: Pass
    card: false
  next_round:
    say: ["next round"]
    examples: [next round]
    help: plot again
    confirm: Start the next round of the fight
    undone: The last round is still on
  end_combat:
    say: ["(end|stop) [the] combat", "<who> wins [the fight]"]
    examples: [end combat, Red wins the fight]
    help: close the fight
    confirm: End the fight[, with {who} as the winner]
    undone: The fight is on again
    kind: grave
    card: false
  claim:
    say: ["<who> claims <fact>"]
    examples: [Red claims the Secret of Blue]
    help: the winner's reward; or "an Emobond with Blue", or "the Prize"
    confirm: Give {who} {other}'s {fact} as the reward
    undone: "{who} has not claimed a reward"
    label: Claim information
  claim_bond:
    say: ["<who> claims an Emobond with <other>"]
    examples: [Red claims an Emobond with Blue]
    help: the winner's reward, a one-way Emobond
    confirm: Give {who} an Emobond with {other} as the reward
    undone: "{who} has not claimed a reward"
    label: Claim an Emobond
    card: false
  claim_prize:
    say: ["<who> (claims|has) the Prize"]
    examples: [Red claims the Prize]
    help: the winner's reward, or whoever holds it
    confirm: Give {who} the Prize
    undone: "{who} does not have the Prize"
    label: Claim the Prize
    card: false

  # Typed, or sent from the page
  join_by_name:
    say: ["{text:name} joins [the] {clan} [clan]"]
    examples: [Kenji joins Hirasaka]
    help: bring in a player by a new name, which can then be spoken
    label: New player
    typed: true
    card: false
  enlist_by_name:
    say: ["{text:name} belongs to the game master"]
    examples: [Old Crow belongs to the game master]
    help: bring in one of the game master's characters by a new name
    label: New character
    typed: true
    card: false
  enter_by_name:
    say: ["[my|our|the] (villain|boss|NPC) {text:name} (joins|enters) the fight"]
    examples: [my villain Lord Oni joins the fight]
    help: bring one of the game master's characters into the fight, by a name that may be new
    label: New villain in the fight
    typed: true
    card: false
  write:
    say: ["<who> {line} is {text:words}"]
    examples: [Red cover is a florist, Red Mission is Guard the bridge]
    help: write a name, cover, conviction or Mission
    typed: true
    card: false
  write_secret:
    say: ["<who> Secret is {text:words}"]
    examples: [Red Secret is You opened the gate]
    help: hand out a Secret, which is never repeated
    label: Give a Secret
    typed: true
    card: false
  fix_secret:
    say: ["correct <who> Secret to {text:words}"]
    examples: [correct Red Secret to You opened the gate]
    help: fix a typo in a Secret; those who know it still do
    label: Fix a typo in a Secret
    typed: true
    card: false
  write_ohgi:
    say: ["<who> Ohgi is {text:words}"]
    examples: [Red Ohgi is Falling Petals]
    help: name an Ohgi, for those who know it
    label: Name the Ohgi
    typed: true
    card: false
  ohgi_effect:
    say: ["<who> Ohgi effect is {text:words}"]
    examples: [Red Ohgi effect is Two ranged damage to everyone]
    help: write what an Ohgi does, for those who know it
    label: Ohgi's effect
    typed: true
    card: false
  clear_secret:
    say: ["<who> has no Secret"]
    examples: [Red has no Secret]
    help: wipe a Secret off the sheet
    label: Clear a Secret
    kind: grave
    typed: true
    card: false
  erase:
    say: ["<who> has no {optional_line:line}"]
    examples: [Red has no cover, Red has no Mission]
    help: empty a cover, conviction or Mission
    label: Empty a line
    typed: true
    card: false
  add_ninpo:
    say: ["<who> adds {ninpo_type:type} Ninpo {text:words} [skill {skill}] [range {0..6:range}] [cost {0..6:cost}] [{1..6:count} {damage} damage]"]
    examples: [Red adds attack Ninpo Hail skill Shuriken range 2 cost 1 1 ranged damage]
    help: write a Ninpo
    label: Add a Ninpo
    typed: true
    card: false
  drop_ninpo:
    say: ["<who> drops {ninpo}"]
    examples: [Red drops Close Combat Attack]
    help: strike out a Ninpo
    label: Drop a Ninpo
    typed: true
    card: false
