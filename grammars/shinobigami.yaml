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

commands:
  # Checks
  check:
    say: ["<who> (checks|rolls) {skill} <dice>"]
    examples: [Red checks Climbing, Red checks Climbing plus one, Red checks Climbing I rolled four and five]
    help: find the target, roll and judge; add "plus one", or your own dice
  aim:
    say: ["[what is the] (target|odds) for <who> [on] {skill} [{modifier}]"]
    examples: [target for Red on Climbing, odds for Red Climbing minus two]
    help: only the target and the odds; the check then waits for dice
    label: Target and odds
  roll_2d6:
    say: ["roll it"]
    examples: [roll against seven, roll it]
    help: a check with no sheet; "roll it" rolls the one that is waiting
    label: Roll
    card: false
  meant:
    say: ["I meant {skill}"]
    examples: [I meant Ropework]
    help: judge the same faces for another skill
    label: Another skill
  reroll:
    say: ["reroll [<faces>]", "<who> (rolls again|forces a reroll) [<faces>]"]
    examples: [reroll, Red rolls again, Blue forces a reroll]
    help: spend gear to roll the last check again
  assist:
    say: ["<who> helps <other>"]
    examples: [Blue helps Red]
    help: plus one on the next check, from an Emobond or an onlooker; "hinders" is minus one
    label: Help
  hinder:
    say: ["<who> hinders <other>"]
    examples: [Blue hinders Red]
    help: minus one on the next check
    card: false
  answer:
    say: ["{category:choice}", "{ailment:choice}", "{skill:choice}", "[the] {ordinal} [one]"]
    examples: [Stealth, Paralysis, Binding, the second one]
    help: answer a question; no "Sensei" is needed
    card: false

  # Characters
  join:
    say: ["<who> joins [the] {clan} [clan]"]
    examples: [Red joins Kurama]
    help: take a clan
    label: Join a clan
  learn:
    say: ["<who> learns {skill} [[and] {skill:more+} [[and] {skill:more+}]]"]
    examples: [Red learns Footwork, Red learns Speed Blade and Memory]
    help: take up to three skills at a time
    label: Learn a skill
  forget:
    say: ["<who> forgets {skill}"]
    examples: [Red forgets Footwork]
    help: strike out a skill
    label: Forget a skill
    card: false
  fights_with:
    say: ["<who> fights with {skill}"]
    examples: [Red fights with Blade]
    help: choose the skill of Close Combat Attack
    label: Close Combat skill
    card: false
  ohgi_skill:
    say: ["<who> has an Ohgi <using>"]
    examples: [Red has an Ohgi with Blade]
    help: choose the Ohgi's skill
    label: Ohgi's skill
    card: false
  conviction:
    say: ["<who> believes in {conviction}"]
    examples: [Red believes in Order]
    help: choose a conviction
    card: false
  to_game_master:
    say: ["<who> belongs to the game master"]
    examples: [Purple belongs to the game master]
    help: a character with no scene of their own
    label: Give to the game master
    card: false
  to_player:
    say: ["<who> is a player"]
    examples: [Purple is a player]
    help: the reverse
    label: Make a player
    card: false
  retire:
    say: ["<who> retires"]
    examples: [Purple retires]
    help: take a character off the books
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
    label: Correct the gear
    card: false
  set_merit:
    say: ["<who> has {0..20:count} merit"]
    examples: [Red has four merit]
    help: correct the merit
    label: Correct the merit
    card: false

  # Life Points and ailments
  lose:
    say: ["<who> loses {category}"]
    examples: [Red loses Martial Arts]
    help: mark off a Life Point; "recovers" brings it back
    label: Lose a Life Point
  recover:
    say: ["<who> (recovers|regains) {category}"]
    examples: [Red recovers Martial Arts]
    help: bring back a Life Point
    label: Recover a Life Point
    card: false
  damage:
    say: ["<who> takes [{1..6:count}|{critical}] {damage} [combat] damage"]
    examples: [Red takes close damage, Red takes two ranged damage, Red takes critical mob damage]
    help: deal close, ranged or mob damage
    label: Take damage
  suffer:
    say: ["<who> suffers [from] {ailment}"]
    examples: [Red suffers Paralysis]
    help: take an ailment
    label: Suffer an ailment
    card: false
  cure:
    say: ["<who> (is cured of|recovers from) {ailment}"]
    examples: [Red is cured of Paralysis]
    help: shed an ailment, with no check
    label: Shed an ailment
    card: false
  treat:
    say: ["<who> treats {ailment} <dice>"]
    examples: [Red treats Paralysis]
    help: check the skill that cures an ailment
    label: Treat an ailment
    card: false
  heal:
    say: ["<who> uses healing gear"]
    examples: [Red uses healing gear]
    help: spend gear on a Life Point or a cure
    label: Use healing gear
    card: false

  # Cycles
  next_scene:
    say: ["next scene"]
    examples: [next scene]
    help: go to the next player's scene, the next cycle or the Climax
  scene:
    say: ["[{scene}] scene for <who>", "<who> starts a [{scene}] scene"]
    examples: [drama scene for Red, Red starts a combat scene]
    help: give a scene to a player, in any order
    label: Give a scene
    card: false
  cycle:
    say: ["next cycle", "[start] cycle {1..9:cycle}"]
    examples: [next cycle, cycle two]
    help: move to a cycle
    label: Next cycle
    card: false
  seek:
    say: ["<who> (seeks|investigates) <fact> <using> <dice>"]
    examples: [Red seeks the Secret of Blue with Bluff]
    help: a Drama Scene's check for a Secret or Location
  bond:
    say: ["<who> bonds with <other> <using> <dice>"]
    examples: [Red bonds with Blue using Cooking]
    help: a Drama Scene's check for an Emobond
  rest:
    say: ["<who> rests <using> <dice>"]
    examples: [Red rests with Medicine]
    help: a Drama Scene's check for a recovery
    card: false
  feel:
    say: ["<who> feels ({emotion}|nothing) for <other>"]
    examples: [Red feels Anger for Blue, Red feels nothing for Blue]
    help: set an Emobond, or strike it out
    label: Choose an emotion
    card: false
  know:
    say: ["<who> (knows|learns) <fact>"]
    examples: [Red knows the Location of Blue]
    help: note who knows a Location, Secret or Ohgi
    label: Knows
  unknow:
    say: ["<who> does not know <fact>"]
    examples: [Red does not know the Secret of Blue]
    help: strike that out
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
    label: Tell
    card: false
  give:
    say: ["<who> gives <other> {gear} gear", "<who> gives {gear} gear to <other>"]
    examples: [Red gives Blue luck gear, Red gives healing gear to Blue]
    help: trade gear
    label: Give gear
    card: false
  expose:
    say: ["the Secret of <who> is out"]
    examples: [the Secret of Red is out]
    help: everyone now knows it
    label: Their Secret is out
    kind: grave
    card: false
  ohgi:
    say: ["<who> uses <their> Ohgi"]
    examples: [Red uses their Ohgi]
    help: hear who may try to break it
    label: Use the Ohgi
  break_ohgi:
    say: ["<who> breaks the Ohgi [of <other>] [<using>] <dice>"]
    examples: [Blue breaks the Ohgi, Blue breaks the Ohgi of Red with Blade]
    help: the Ohgi Break
    label: Break the Ohgi
    card: false
  climax:
    say: ["(start|begin) the Climax"]
    examples: [start the Climax]
    help: begin the last fight now
    label: Start the Climax
    kind: grave
    card: false
  flashback:
    say: ["<who> [has a|uses a] flashback [for {boost}]"]
    examples: [Red has a flashback, Red has a flashback for damage]
    help: plus three on the next check, or one more damage
    kind: grave
  complete:
    say: ["<who> completes <their> {goal}"]
    examples: [Red completes the Mission, Red completes their Secret]
    help: earn merit; "end the session" reads it out
    label: Earn merit
  fail:
    say: ["<who> did not complete <their> {goal}"]
    examples: [Red did not complete the Mission]
    help: take that merit back
    label: Take merit back
    card: false
  finish:
    say: ["end the session", "award merit"]
    examples: [end the session, award merit]
    help: end the game, and say everyone's merit
    label: End the session
    kind: grave
    card: false
  timer:
    say: ["[scene] timer ({1..30:minutes} (minute|minutes)|off)"]
    examples: [scene timer five minutes, timer off]
    help: time each scene
    label: Scene timer
    card: false

  # Combat
  start_combat:
    say: ["(start|begin) combat [(on|in) [the] {battlefield}]"]
    examples: [start combat, start combat in Bad Weather]
    help: begin a fight; everyone who plots is in it
  battlefield:
    say: ["[the] battlefield [is] {battlefield}", "roll [the|a] battlefield [<rolled> <d6>]"]
    examples: [battlefield Water, roll the battlefield]
    help: choose the battlefield, or roll for it
    card: false
  enter:
    say: ["<who> (joins|enters) the fight"]
    examples: [Green joins the fight]
    help: wait for this ninja's Plot too; it also brings back one who was out
    label: Join the fight
    card: false
  plot:
    say: ["<who> plots {1..6:plot}"]
    examples: [Red plots four]
    help: after you all show your dice
  countdown:
    say: ["count us (down|in)", "[Plot] countdown"]
    examples: [count us down, countdown]
    help: three, two, one, and you all show your Plots
    label: Count us down
  reveal:
    say: ["that is everyone", "reveal [the] Plots", "what is the order"]
    examples: [that is everyone, reveal the Plots, what is the order]
    help: read out the order without waiting for anyone else
    label: Reveal the Plots
    card: false
  attack:
    say: ["<who> attacks <other> [(with|using) ({ninpo}|{skill})] <dice>"]
    examples: [Red attacks Blue, Red attacks Blue with Close Combat Attack, Red attacks Blue with Blade]
    help: pick a fight, or attack in one; add "with" and a Ninpo
  use:
    say: ["<who> uses {ninpo} [on <other>] <dice>"]
    examples: [Red uses Close Combat Attack on Blue]
    help: use any Ninpo on the sheet
    label: Use a Ninpo
    card: false
  dodge:
    say: ["<who> dodges [<using>] <dice>"]
    examples: [Blue dodges, Blue dodges with Blade]
    help: or "Blue escapes", or "Blue takes the hit"
  escape:
    say: ["<who> escapes <dice>"]
    examples: [Blue escapes]
    help: dodge with Escape, and leave the fight
    card: false
  take_hit:
    say: ["<who> takes the hit"]
    examples: [Blue takes the hit]
    help: take an attack's damage with no dodge
    label: Take the hit
    card: false
  withdraw:
    say: ["<who> (withdraws|leaves the fight)"]
    examples: [Blue withdraws]
    help: leave the fight by choice
    card: false
  next_round:
    say: ["next round"]
    examples: [next round]
    help: plot again
  end_combat:
    say: ["(end|stop) [the] combat", "<who> wins [the fight]"]
    examples: [end combat, Red wins the fight]
    help: close the fight
    kind: grave
    card: false
  claim:
    say: ["<who> claims <fact>"]
    examples: [Red claims the Secret of Blue]
    help: the winner's reward; or "an Emobond with Blue", or "the Prize"
    label: Claim information
  claim_bond:
    say: ["<who> claims an Emobond with <other>"]
    examples: [Red claims an Emobond with Blue]
    help: the winner's reward, a one-way Emobond
    label: Claim an Emobond
    card: false
  claim_prize:
    say: ["<who> (claims|has) the Prize"]
    examples: [Red claims the Prize]
    help: the winner's reward, or whoever holds it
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
