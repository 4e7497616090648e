# Shinobigami, in players' own words. docs/developers/understanding.md gives the format.
samples:
  ninja: [Red, Blue, Green, Yellow]
  ninpo: [Close Combat Attack, Shadow Hail]

stand_ins:
  who: [Alice, Bob, Carol]
  skill: [karate]
  category: [stamina]
  ailment: [fever]
  clan: [Tokugawa]
  battlefield: [swamp]
  emotion: [love]
  ninpo: [fireball]

# Each is also a plain word of the game, so it is left as it was said.
unmasked: [Curse, Escape, Investigation, Order]

people: [who, other, to]

words:
  skill: &skills
    climbing: [climb]
    guerilla: [guerrilla]
    disguise: [disguises]
    blade: [blades, sword, swords, swordsmanship, swordplay, katana]
    trap: [traps]
    poison: [poisons]
    finances: [finance]
    hidden weapons: [hidden weapon]
    aerial arts: [aerial art]
    illusion: [illusions]
    hand to hand: [unarmed combat]
    ropework: [rope, ropes]
    shuriken: [shurikens, throwing stars]
    rumormongering: [rumours, rumors]
  more: *skills
  category:
    technology: [tech]
    martial arts: [martial, martial art]
  ailment:
    paralysis: [paralysed, paralyzed]
    curse: [cursed]
    heavy wound: [heavily wounded]
    missing in action: [MIA]
  clan:
    lost ones: [lost one]
    oni: [Oni bloodline]
  battlefield:
    water: [underwater, river, lake]
    high place: [rooftop, rooftops, high ground, high places]
    bad weather: [storm, rain]
    congestion: [crowd]
    level ground: [flat ground]
  emotion:
    mistrust: [distrust, mistrusts, distrusts]
    anger: [angry]
    envy: [jealousy, jealous, envies]
    admiration: [admires]
    devotion: [devoted]
    affection: [love, loves]
    loyalty: [loyal]
  fact:
    location: [whereabouts, hideout, where, locations]
    secret: [secrets, hiding]
    ohgi: [Ougi, special move, ultimate]
  gear:
    healing: [heal, health]
    luck: [lucky]
  damage:
    close: [melee]
    ranged: [range]
  critical:
    critical: [crit]
  scene:
    combat: [fight, battle]

patterns:
  clan: # a clan is known by the category that it specialises in
    hasuba: speci\w+ (?:is |in |to )?technology
    kurama: speci\w+ (?:is |in |to )?martial arts
    lost ones: speci\w+ (?:is |in |to )?stealth
    hirasaka: speci\w+ (?:is |in |to )?scheming
    otogi: speci\w+ (?:is |in |to )?strategy
    oni: speci\w+ (?:is |in |to )?sorcery

synonyms: |
  fight combat battle duel
  attack hit strike stab slash punch kick swing struck shoot
  dodge evade duck parry block
  heal recover regain restore
  learn know knew discover find found uncover
  bond emobond
  gear item tool
  life health hp
  player character ninja pc
  damage wound
  leave withdraw retreat exit quit left

private: [secret, secrets, ohgi, mission]

calls:
  check: |
    (roll|check|test|make a roll for|do a check on|roll a check of) {skill} for {who} [(at|with) {modifier}]
    {who} (makes|needs|attempts|tries|does|has to make|is making|wants to make) (a|an) {skill} (check|roll|test) [(at|with) {modifier}]
    {who} (wants to roll|is rolling|tests|tries|needs to roll|is going to roll|rolls for|rolls against|is checking|uses) {skill} [{modifier}]
    (a|do a|make a|give me a|I need a|roll a) {skill} (check|roll|test) for {who} [with {modifier}]
    (have|let) {who} (roll|check|try) {skill}
    (roll|check|test) {who}'s {skill} [skill]
    {skill} (check|roll), {who}
    {who} (tries to get over the wall|picks the lock|sneaks past the guards|wants to spot the ambush), (roll|that's|check) {skill}
    {who} (rolled|got) [a] {faces} and [a] {faces} (on|for) {skill}
    {who} (checks|rolls) {skill} and (got|rolled) [a] {faces} and [a] {faces}
    (I roll|I'm rolling|I check|roll|I want to try|make a check on) {skill} [for me]
    (make|roll) a [skill] check for {who}
    {who} {skill} [check|roll] [{modifier}]
    (roll|check|test) {skill}
    (roll|check) {skill}, {who}
    {who} (is going to|wants to) (try|use|check) {skill}
    (get|give) {who} a {skill} (roll|check) [at {modifier}]
    {who} (checks|rolls|tests) (for|against|on) {skill}
  aim: |
    what (is|would be) {who}'s (target|target number|TN|difficulty) (for|on|in) {skill}
    what does {who} (need|have to roll|need to roll|need to beat) (for|on|to pass) [a] {skill} [check]
    (what's|tell me|give me) the (target|target number|TN) (for|on|of) {skill} for {who}
    how (hard|difficult|likely|far away) is {skill} for {who}
    what are {who}'s (odds|chances) (on|for|at|with) {skill} [at {modifier}]
    what (do I need|is my target) (for|on) {skill}
    if {who} (rolls|tries) {skill}, what's the (target|number)
  roll_dice: |
    (roll|make|do) (that|the) check [now]
    (go for it|roll that|roll away|let it roll)
    (roll|make|do) (a|the|my) (skill check|check|skill roll)
    [skill] check (against|at|with a target of|target number|TN) {target} [{modifier}]
    (roll|make) a check (against|at|for) {target} [with {modifier}]
  meant: |
    (sorry|no|oops|wait), (I meant|that should be|it was|make that|it's) {skill} [not Climbing]
    (that|the check|that roll) (should have been|was supposed to be|was meant to be|was actually) {skill}
    (use|judge it as|change that to|switch the skill to|count it as) {skill} instead
    wrong skill, (it's|I said|I wanted) {skill}
    not Cooking, {skill}
  reroll: |
    (reroll|re-roll) (that|it|the check|the last check|that roll)
    {who} (rerolls|wants a reroll|re-rolls that|gets a reroll|takes a reroll)
    {who} (spends|uses|burns) (a|his|her|their) (luck|jinx) [gear|item] [to reroll|to force a reroll]
    {who} (uses|spends) [a|some] gear to (reroll|roll again)
    {who} (makes|forces) (Red|Blue) [to] (reroll|roll again)
  assist: |
    {who} (assists|aids|supports|backs up|is helping|helps out|wants to help|lends a hand to) {other} [on this roll|with the check]
    {who} gives {other} (plus one|a plus one|a bonus|a hand) [from the Emobond|on this roll]
    {who} (uses|spends) (his|her|the) Emobond to (help|boost|give plus one to) {other}
    {other} gets (help|plus one|a bonus) from {who}
  hinder: |
    {who} (sabotages|distracts|interferes with|gets in the way of|trips up|is hindering|wants to hinder|obstructs) {other}
    {who} gives {other} (minus one|a minus one|a penalty) [on this roll]
    {who} uses (his|her|the) Emobond (against|to hinder) {other}
    {other} (gets|takes) (minus one|a penalty) from {who}
  join: |
    {who} (is|is in|is from|is with|belongs to|is a member of|plays|picks|will be|chooses|is joining) [the] {clan} [clan]
    (put|add|sign up) {who} (in|to|with) [the] {clan} [clan]
    {who}'s clan is [the] {clan}
    (make|create) {who} (a|an|as a) {clan} [ninja|character]
    (set|change) {who}'s clan to {clan}
    (I'm|I join|my clan is) [the] {clan}
    {who} {clan} [clan]
    (add|new character|new ninja) {who} (of|from) the {clan}
    {who}'s (specialty is Stealth|speciality is Martial Arts)
    {who} (specializes|specialises) in (Sorcery|Strategy|Technology)
    {who} is (playing|going to be) (a|an) {clan} ninja
  learn: |
    {who} (has|takes|picks|knows|gets|is trained in|picks up|has learned|also has) [the skill] {skill} [and {more}]
    (give|teach) {who} [the] {skill} [skill]
    (add|put) {skill} (to|on) {who}'s (skills|sheet|skill list)
    {who}'s skills are {skill} {more} and {more}
    (give {who}|{who} takes) {skill} {more} and {more}
    {who} (knows|has|learns) {skill}, {more} and {more}
    {who} is (good at|skilled in) {skill}
  forget: |
    (remove|take|delete|drop|cross|strike) {skill} (from|off) {who}['s sheet|'s skills]
    {who} (doesn't have|no longer has|shouldn't have|unlearns|drops) [the skill] {skill}
  fights_with: |
    {who}'s (close combat|basic attack|melee|attack) skill is {skill}
    (set|assign) {who}'s (close combat|basic attack) [skill] to {skill}
    {who} uses {skill} (for|as the skill for) (close combat|basic attacks)
  ohgi_skill: |
    {who}'s Ohgi (uses|is based on|is assigned to|runs on) {skill}
    (the skill for {who}'s Ohgi is|set {who}'s Ohgi skill to) {skill}
  conviction: |
    (set|make|change) {who}'s conviction [to] {conviction}
    {who} (has the conviction|takes the conviction|stands for) {conviction}
  to_game_master: |
    {who} is (an NPC|the GM's|a non player character|run by the game master|a GM character)
    (make|mark) {who} [as] an NPC
  to_player: |
    (make|mark) {who} [as] a (player|player character|PC)
    {who} is (a player character|a PC|not an NPC)
    ({who} is playing|add {who} as a player|add {who} to the game|our player is {who}|the players are {who})
    (add|new) (a player|a character|player) [called|named] {who}
    (add|bring in) {who}
    {who} (joins|is joining|is in) (the game|us|the session|the party)
  retire: |
    (remove|delete|drop|take) {who} (from|out of) the (game|session|roster|party)
    {who} (has left the game|is not playing any more|had to go home)
  show: |
    how is {who} (doing|holding up|looking)
    (what's|give me|show me|tell me|read out) {who}'s (status|condition|state|sheet|character sheet|stats)
    (status of|status report on|check on|pull up|bring up|tell me about) {who}
    (what shape is {who} in|how am I doing|show my sheet)
  set_gear: |
    {who} (has got|should have|carries|starts with|is down to|only has|takes) {count} {gear} [gear|items] [left]
    (set|change|correct) {who}'s {gear} gear to {count}
  set_merit: |
    (set|change|correct|put) {who}'s merit [points] (to|at) {count}
    {who} (should have|has got|is on|is at) {count} merit [points]
  lose: |
    {who} (loses|lost|marks off|crosses off|gives up|drops) [his|her|their|the|a] {category} [Life Point|box]
    (mark|cross|take|knock|tick) off {who}'s {category} [Life Point]
    (mark off|cross out|remove|take) {category} (for|from|on) {who}
    {who} (takes|puts) (the damage|it|the hit|a wound) (in|on|to) {category}
    {who} (loses|lost) a Life Point [in {category}]
    (I'll lose|I'll take it in|take it from|mark off) {category}
    {who} (loses|takes) [one] {category} [damage]
    {who} {category} (is damaged|is gone|marked off)
    {who} (loses|lost|takes) (a|one) (Life Point|hit point|life)
  recover: |
    {who} (gets|got|has) [his|her|their] {category} [Life Point] back
    {who} (heals|recovers|restores|regains) (his|her|their|the) {category} [Life Point]
    (restore|heal|unmark|bring back|give back) {who}'s {category} [Life Point]
    give {who} [his|her] {category} back
    {who} (recovers|heals|gets back) a Life Point [in {category}]
  damage: |
    (deal|do|give|apply|inflict) {count} [points of|point of] {damage} [combat] damage (to|on) {who}
    {who} (takes|took|suffers|gets|is hit for|gets hit for) {count} [points of|point of] {damage} [combat] damage
    {who} (takes|took|suffers|gets hit with) [some] {damage} [combat] [damage]
    (hit|give) {who} [with|for] {count} {damage} damage
    {count} {damage} damage (to|on|for) {who}
    {who} (takes|gets) a {critical} {damage} hit
    {who} takes [{count}] damage
    {who} (takes|took|gets) (a|one) (hit|wound|point of damage)
    {damage} damage (to|on|for) {who}
    {who} (is hit by|suffers) a {damage} attack
    {who} (takes|took) {count} {damage} combat damage
  suffer: |
    {who} (is|gets|has|now has|is now|is afflicted with|comes down with|is suffering from|gains|is hit with) [the] {ailment} [ailment|status]
    (give|afflict|mark) {who} [with|the] {ailment} [status]
    (inflict|put|apply) {ailment} (on|to) {who}
    {who} (has been|has just been|ends up|becomes|got) {ailment}
    {who} (gets|takes|has) (a status ailment|an ailment)
  cure: |
    (remove|clear|cure|take away|get rid of|lift|heal) {who}'s {ailment}
    (remove|clear|take) [the] {ailment} (from|off) {who}
    {who} (is no longer|no longer has|isn't|doesn't have|shakes off the|gets over the|is rid of) {ailment} [any more]
    {who}'s {ailment} (is gone|wears off|is cured|ends)
  treat: |
    {who} (tries|rolls|attempts|makes a check) to (cure|shake off|treat|get rid of|recover from) (his|her|the) {ailment}
    roll (for {who} to cure|to cure {who}'s) {ailment}
  heal: |
    {who} (spends|takes|pops|burns|eats|drinks|uses) (a|his|her|their|some) healing (gear|item|pill|potion)
    {who} (heals|patches herself up|heals himself) (with|using) [a|his|her] gear
  next_scene: |
    (move|go|on|moving|carry) [on] to the next (scene|player|player's scene)
    (this|the|that|my) scene is (over|done|finished)
    (end|finish|wrap up|close) (the|this|my) scene
    (new scene|and scene|that's the scene|next player|start the next scene|we're done with this scene)
    (introductions are done|start the first scene)
    (scene over|scene done|end scene|next person|next turn|pass the scene|I'm done with my scene|introductions are over)
    (do the next one|next|move on|who's next, move on|and cut)
  scene: |
    it's {who}'s (scene|turn) [now|next]
    {who} (takes|has|gets|wants|plays|opens|is doing|will do|sets up|calls) (a|the next) [{scene}] scene
    (start|begin|open|give) a [{scene}] scene (for|to|with) {who}
    {who} is the scene player [now]
    (start|begin) {who}'s [{scene}] scene
    (I'm doing|I'll do|I want|I choose|this is|it's|start|play) a {scene} scene
    ({scene} scene|{who}'s scene|{who}'s turn|{who} goes next|{who} is up) [now]
    (move|go) on to {who}'s (scene|turn)
  cycle: |
    (move|go|on|advance) [on] to the next cycle
    (start|begin) (a new|the next) cycle
    (this cycle is over|end the cycle|new cycle)
    (we're in|it's|go to|skip to|begin|this is|set it to) (cycle {cycle}|the {cycle:nth} cycle)
    (start the main cycles|begin the cycle|cycle over|that's the end of the cycle)
  seek: |
    {who} (tries to find out|wants to learn|digs for|looks for|goes after|tries to uncover|rolls for|searches for|is investigating|looks into|tries to get) {other}'s {fact} (with|using) {skill}
    {who} (uses|rolls|checks) {skill} to (find|learn|discover|get|uncover|find out|dig up) {other}'s {fact}
    {who} (tries to find out|wants to know|rolls to learn) {fact} {other} is (with|using) {skill}
    (information|info|investigation) (check|roll) (for|by) {who} on {other}'s {fact} (with|using) {skill}
    {who} (investigates|spies on|snoops on|gathers information on) {other} [for the {fact}] [(with|using) {skill}]
    (I investigate|I try to find|I'm looking for) {other}'s {fact} [with {skill}]
    {who} (investigates|looks for|wants|goes for|rolls for) {other}'s {fact}
  seek fact=location: |
    {who} (tries to track down|tracks|tries to locate|hunts for|tries to find) {other} (with|using) {skill}
  bond: |
    {who} (tries|wants|rolls|attempts) to (bond|form a bond|make an Emobond|form an Emobond|connect|get close) with {other} [(using|with) {skill}]
    {who} (forms|makes|builds|goes for|rolls for) (an Emobond|a bond|an emotional bond) with {other} (using|with|through|over) {skill}
    {who} (uses|rolls) {skill} (to bond|for an Emobond|to form an Emobond) with {other}
    (Emobond|emotion|bond) (check|roll) (for|between) {who} (with|and) {other} (using|with) {skill}
    {who} (forms|makes|gets|wants|takes) an Emobond with {other}
    {who} and {other} (form an Emobond|bond) [with {skill}]
    {who} (wants|makes|forms) (an Emobond|a bond) with {other}, using {skill}
  rest: |
    {who} (tries to recover|makes a recovery check|rolls to heal|takes a rest|rolls for recovery|spends the scene recovering|tends her wounds) [(with|using) {skill}]
    recovery (check|roll) for {who} (with|using) {skill}
    {who} uses {skill} to (recover|heal|rest)
  feel: |
    {who} (feels|has|picks|chooses|takes) {emotion} (towards|toward|for|about) {other}
    {who}'s (Emobond|feeling|emotion|bond) (with|for|towards) {other} is {emotion}
    {who} has (an Emobond|a bond) of {emotion} (with|towards) {other}
    {who} (is {emotion} of|{emotion}) {other}
  know: |
    {who} (now knows|already knows|knows|has learned|found out|finds out|discovered|learned|has|got) {other}'s {fact}
    (note|record|mark|write down) that {who} (knows|has) {other}'s {fact}
    {who} (knows|found out) {fact} {other} (is|lives)
    {who} has seen {other}'s {fact}
    give {who} {other}'s {fact}
    {who} (takes|gets|learns) {other}'s {fact}
  know fact=location: |
    {who} (knows|now knows|already knows|has found out|finds out|learns|discovers) where {other} (is|lives|is hiding)
  unknow: |
    {who} (doesn't know|never learned|shouldn't know|didn't find out|doesn't actually have|forgets) {other}'s {fact}
    (remove|take) {other}'s {fact} [away] from {who}
  knowledge: |
    what (information|info|secrets|intel) (does|has) {who} (have|know|got)
    what has {who} (found out|learned|discovered) [so far]
    whose (secrets|locations|location) does {who} (know|have)
    (what do I know|remind me what {who} knows)
    does {who} (know|have) {other:_}'s {fact:_} [yet]
    does {who} know where {other:_} is
  share: |
    {who} (shares|trades|passes|gives|reveals|hands|leaks|tells) {other}'s {fact} (with|to|on to) {to}
    {who} (tells|gives|shows) {to} {other}'s {fact}
    {who} (tells {to}|lets {to} know) {fact} {other} is
    {to} (hears|learns|gets) {other}'s {fact} from {who}
  give: |
    {who} (hands|passes|trades|gives|lends) (a|one|his|her|some) {gear} (gear|item) [over] to {other}
    {who} (hands|passes|gives|tosses) {other} (a|one|her|his) {gear} [gear|item]
    {other} (gets|receives) a {gear} gear from {who}
  expose: |
    {who}'s Secret (is out|is public|has been revealed|is revealed to everyone|got exposed|is common knowledge) [now]
    (everyone|everybody|the whole table) [now] knows {who}'s Secret
    (mark|make) {who}'s Secret [as] (public|revealed|exposed)
  ohgi: |
    {who} (unleashes|activates|fires off|plays|is using|uses|pulls out|goes for|triggers) (his|her|their|the) (Ohgi|special move|ultimate|trump card) [on Blue]
    (I use|I'm using|I unleash) my Ohgi
    (Ohgi time for|Ohgi from) {who}
    {who} (lets loose|lets rip with|busts out|performs|casts|hits Blue with) (his|her|their) Ohgi
    ({who}'s Ohgi|{who} Ohgi|use my Ohgi|{who} uses an Ohgi)
  break_ohgi: |
    {who} (tries|attempts|wants|rolls) to (break|counter|stop|block) (the|that|her|his|{other}'s) Ohgi [with {skill}]
    {who} (attempts|makes|rolls|goes for|tries) an Ohgi Break [(on|against) {other}]
    Ohgi Break (for|by|from) {who}
    (I try to break|I break) (the|her|his|{other}'s) Ohgi
    (Ohgi Break|break it|try an Ohgi Break|{who} breaks it)
  climax: |
    (go|get|move|skip|on|jump|head) [on|straight] (to|into) the (Climax|Climax Phase|final battle|finale)
    (time for|begin|start|it's|kick off) the (Climax Phase|final battle|last fight|showdown|Climax)
    (Climax Phase|Climax time|it's the Climax|on to the Climax|all the Secrets are out, Climax)
  flashback: |
    {who} (takes|does|plays|triggers|is using|uses|wants) (a|his|her|their) flashback [for the bonus|for plus three|on this check]
    {who} (takes|uses|does) (a|his|her) flashback (for|to add|to do) [extra|more] {boost}
    (flashback for {who}|I use my flashback)
    (flashback|{who} flashback|{who} reveals (his|her) Secret (in|for) a flashback)
  complete: |
    {who} (completed|finished|achieved|accomplished|fulfilled|pulled off|succeeded at|has done) (his|her|their|the) {goal}
    (mark|count) {who}'s {goal} [as] (complete|done|achieved)
    {who}'s {goal} (is complete|is done|was a success|is accomplished)
    {who} (did|achieved|completed) [the] {goal}
  fail: |
    {who} (failed|didn't finish|didn't achieve|never completed|didn't complete) (his|her|their|the) {goal}
  finish: |
    (end|finish|wrap up|close) (the|this|our) (session|scenario)
    (hand out|give out|tally up|award|work out) [the] merit [points]
    (the session is over|that's the end of the scenario)
    (session over|end of session|end the game|game over|merit time|give out merit)
  timer: |
    (limit|cap|keep|time) (each|every|the|our) (scene|scenes) (to|at) {length}
    (make|give) (each|every) scene {length} [long]
    (set|start|use|put on) (a|the) scene (timer|clock) (for|to|of|at) {length}
    {length} (per scene|a scene|for each scene|scenes|scene timer)
  timer length=: |
    (turn|switch|shut) (off the scene timer|the scene timer off|off the timer)
    (disable|drop|get rid of|stop|cancel|no more|we don't need) [the] scene timer
    stop timing (the|our) scenes
  start_combat: |
    (start|begin|open|kick off|launch|go into|we're in|time for) (a|the) (fight|battle|combat)
    (a fight breaks out|fight|combat begins|it's a fight|to battle|we're fighting now|roll for initiative)
    (start|begin) (a|the) (fight|battle|combat) (in|on|at) [the|a] {battlefield}
    (start|begin|open) a combat scene
    (combat|combat time|begin the fight|we fight|enter combat|initiate combat)
  battlefield: |
    (we're fighting|the fight is|this takes place|the battle happens) (in|on|at) [the|a] {battlefield}
    (set|make|change|switch) the (battlefield|terrain|arena) [to] {battlefield}
    (use|pick) [the] {battlefield} (as the battlefield|battlefield)
    (roll for|roll|pick|give us) (a random|the|a) (battlefield|terrain) [at random]
    roll (on the battlefield table|to see where we fight)
    (random battlefield|battlefield roll|battlefield is {battlefield}|fight in {battlefield})
  enter: |
    {who} (jumps|steps|comes|leaps|barges|gets) (in|into the fight|into the battle|into combat)
    {who} (joins|enters|is joining|wants to join) (the battle|the combat|in|the fray)
    (add|bring|put) {who} (to|into) the (fight|combat|battle)
    (the villain|my villain|the boss|the NPC) {who} (joins|enters) the fight
  plot: |
    {who} (picks|chose|picked|chooses|goes with|shows|has|takes|went with|is on|is at|plotted|reveals) [a|Plot|a Plot of|Plot value] {plot}
    {who}'s Plot [value] (is|was) [a] {plot}
    (put|set) {who} (on|at|to) [Plot] {plot}
    (Plot|a Plot of|Plot value) {plot} for {who}
    (I plot|my Plot is|I picked|I'm on Plot) {plot}
    {who} [Plot|on] {plot}
    {who} {plot}
    {who} (plots|plotting|Plot is) [a] {plot}
    {who} (is going with|selects|shows a|goes) {plot}
  pass_turn: |
    {who} (skips|passes|gives up) (his|her|their) turn
    {who} (will pass|is passing|does nothing|sits out) [this round]
    (I pass|I skip my turn|skip {who}|pass for {who}) [this round]
  let_stand: |
    let (that|the roll|the check) stand
    (the roll|the check|it) stands
    {who} lets (that|the roll|the check) stand
  ohgi_broken: |
    (the|that|{who}'s) Ohgi (is|was|has been|got) (broken|countered)
  countdown: |
    (count|give) us (down|a countdown|a three two one) [for the Plots|to reveal]
    (do|start) (a|the) countdown [for Plots|so we can show our dice]
  reveal: |
    (that's|we have|you've got) (everybody|all of us|all the Plots|everyone's Plot)
    (show|reveal|read out|flip|announce) (the|our|everyone's|all the) (Plots|Plot values)
    (everyone has plotted|all the Plots are in|nobody else is plotting|we've all chosen)
    (reveal|Plots up|show Plots|reveal Plot values|Plots are in)
    (reveal|show) (our|the) (dice|numbers)
    (everyone|everybody) (has|'s) (picked|chosen|plotted)
  attack: |
    {who} (hits|strikes|swings at|goes after|goes for|lunges at|takes a swing at|is attacking|wants to attack|slashes at|fights|targets|stabs|punches) {other} [(with|using) {skill}]
    {who} (hits|strikes|is attacking|goes for|attacks) {other} (with|using) [his|her|a] {ninpo} [at {modifier}]
    {who} (makes|launches|rolls) an attack (on|against|at) {other}
    (roll|make|resolve) {who}'s attack (on|against) {other}
    {other} (is|gets) attacked by {who}
    {who} (picks a fight with|challenges|ambushes|starts a fight with) {other}
    (I attack|I'm attacking|I hit|attack) {other} [with {skill}]
    {who} attacks (him|her|them|back)
    I (attack|strike|swing) [now|first]
    {who} (makes|does|uses) a {ninpo} (on|against) {other}
  use: |
    {who} (casts|activates|is using|plays|performs|tries) [his|her|the Ninpo] {ninpo} [(on|against|at) {other}]
    (I use|I cast) {ninpo} [on {other}]
    {who} (uses|casts|activates) a [support] Ninpo
  use_by_cost: |
    {who} (casts|activates|is using|plays) (a|his|her) cost {cost} Ninpo [(on|against) {other}]
    {who} (uses|casts|activates|is using) (a|the|his|her) Ninpo (that costs|which costs|costing|with a cost of|of cost) {cost} [(on|against) {other}]
    {who} (uses|casts) (a|his|her) {cost} cost Ninpo
    {who} (spends|pays) {cost} [Plot] (on|for) a Ninpo
    (I use|I cast) (a|my) cost {cost} Ninpo
  dodge: |
    {who} (tries|attempts|wants|rolls|is going|needs) to (dodge|evade|avoid it|get out of the way|block|duck) [that|the attack] [(with|using) {skill}]
    (roll|make) (a|the) (dodge|evasion) [check|roll] for {who} [at {modifier}]
    (roll {who}'s dodge|{who} evades|{who} ducks|dodge for {who}|{who} is dodging)
    (I dodge|I try to dodge|dodge it|roll to dodge|she dodges|he tries to dodge|dodge)
    {who} (dodges|rolls to dodge), (target|TN|against|needing) {figure:_}
    (dodge roll|dodge check|{who} dodge|roll dodge)
  escape: |
    {who} (tries|attempts|wants|rolls) to (escape|flee|get away|run away)
    {who} (dodges with|uses) Escape [to get out|to dodge]
    (I try to escape|I flee|escape check for {who})
    {who} (runs for it|makes a break for it|bolts|runs away|tries to slip away)
  take_hit: |
    {who} (doesn't dodge|won't dodge|isn't dodging|just takes it|eats the hit|accepts the blow|lets it hit|tanks it|takes the blow)
    (no dodge [from {who}]|I'll take the hit|I don't dodge|let it hit)
  withdraw: |
    {who} (drops out|backs out|pulls out|retreats|bows out|gives up|surrenders|walks away|steps out) [of the fight|from the battle]
    {who} (leaves|quits|is leaving|withdraws from) (the battle|the combat|combat)
    (take|remove) {who} (out of|from) the (fight|combat)
    (I withdraw|I'm out of this fight|I back off)
    {who} (is out|is out of the fight|is knocked out|leaves|exits the fight|flees the battle)
  next_round: |
    (go|move|on) [on] to the next round
    (new|another|start a new|start the next|begin another) round [of combat]
    (the round is over|end the round|that's the round|everyone has acted|plot again)
    (round over|round two|another round|end of round)
  end_combat: |
    (the|this) (fight|combat|battle) (is over|is done|ends|has finished)
    (end|stop|finish|call off|wrap up) (the|this) (fight|battle|combat)
    {who} (won|is the winner of|has won|takes) (the fight|the battle|this combat)
    {who} (is the last one standing|won)
    (combat over|fight over|combat ends|end of combat|{who} wins [the combat])
  claim: |
    {who} (takes|picks|chooses|wants|demands) {other}'s {fact} as (the|his|her|their|a) (reward|spoils)
    (as a reward|for winning), {who} (takes|gets|learns) {other}'s {fact}
    ({who} claims|I claim|for my reward I take) {other}'s {fact}
    {who} (takes|gets|learns|wants) {other}'s {fact}
  claim_bond: |
    {who} (takes|picks|chooses|forces) (an Emobond|a bond) (with|on) {other} as (the|his|her) reward
    (for winning|as the reward), {who} (takes|wants) an Emobond with {other}
    {who} (forms|makes|gets|wants|takes) an Emobond with {other}
  claim_prize: |
    {who} (takes|grabs|picks up|gets|steals|holds|is holding|now has|wins|starts with) the Prize [as the reward]
    (give|hand) the Prize to {who}
    the Prize (goes to|is with) {who}
  set_merit count=+: |
    (give|award) {who} (a|one more|{amount}) merit [point|points]
    {who} (gains|earns|gets) (a|{amount}) merit [point|points]
  set_gear count=+: |
    {who} (gains|finds|picks up|gets) (a|another|{amount} more) {gear} gear
  set_gear count=-: |
    {who} (loses|drops|lost) (a|one) {gear} gear
  timer minutes=now: |
    (restart|reset) the [scene] (timer|clock)

questions:
  life: |
    how many (Life Points|hit points|lives|HP) (does|has) {who} (have|got) [left]
    how many Life Points (do I have|does everyone have) [left]
    (how much (life|health) does {who} have|what's {who}'s health|how hurt is {who}|is {who} still (alive|standing))
    (what|which) (Life Points|categories) has {who} lost
    who (is hurt|has taken damage|has the fewest Life Points)
  ailments: |
    (what|which) (ailments|status ailments|conditions|status effects) does {who} have
    (is {who} [still] {ailment:_}|does {who} have any ailments|what's wrong with {who}|does anyone have an ailment|who is {ailment:_})
  skills: |
    (what|which) skills (does {who} have|do I have|can {who} still use|does {who} know)
    (what are|list|read out|remind me of) ({who}'s|my) skills
    does {who} (have|know) {skill:_}
  clan: |
    (what|which) clan (is {who} [in|from]|does {who} belong to|am I in|is everyone in)
    (what is {who}'s (clan|cover|conviction|specialty)|who is playing|who are the characters|who is in the {clan:_})
  ninpo: |
    (what|which) Ninpo (does {who} have|do I have|can {who} use)
    (list|what are) {who}'s (Ninpo|attacks|moves)
  gear: |
    (what|how much) gear (does {who} have|do I have|has {who} got) [left]
    (does {who} have any|how many) {gear:_} (gear|items) [left]
  bonds: |
    (who does {who} have|does {who} have) (an Emobond|a bond|Emobonds) with [{other:_}]
    (what are {who}'s Emobonds|how does {who} feel about {other:_}|who is bonded with whom|what Emobonds are there)
  mission: |
    what (is|was) ({who}'s|my) Mission [again]
  merit: |
    how (much merit|many merit points) (does {who} have|do I have|has everyone got|did {who} earn)
  secret: |
    (what is|tell me|read out|tell us|what was) ({who:_}'s|my|everyone's|her|his) (Secret|Ohgi)
    (what is {who:_} hiding|where is {who:_} hiding|give me a hint about {who:_}'s Secret)
  scene: |
    whose (scene|turn|go) is (it|this|next) [now]
    who (is the scene player|is up|is next|has the next scene|goes next|has this scene)
    who (hasn't had|still needs|has had|has yet to take) (a|their) scene [this cycle|yet]
  cycle: |
    (what|which) (cycle|phase) (is it|are we in|are we on|is this) [now]
    how many (more cycles|cycles are left|cycles to go|scenes are left) [until the Climax]
    (is it the Climax yet|how long until the Climax|is this the last cycle)
  order: |
    who (goes|acts|attacks|moves|is) first [this round]
    (what's|give me|remind me of|tell me) the (turn|Plot|initiative|attack) order
    (what did {who:_} plot|what is {who:_}'s Plot|what are the Plots|who has the highest Plot|who acts after {who:_}|what Plot is {who:_} on)
    who (hasn't plotted|still needs to plot|are we waiting for|has plotted) [yet]
  fight: |
    (what|which) round (is it|are we in|is this)
    who is (still in|in|left in|out of) the (fight|combat|battle)
    (what's the battlefield|where are we fighting|which battlefield are we on|is {who:_} still in the fight|who won the fight)
  fumble_value: |
    what is ({who}'s|my) fumble (value|number|range) [now|this round]
    what does {who} fumble on [right now]
  prize: |
    who (has|holds|is holding|has got) the Prize
  last_check: |
    did ({who:_}|I|that|it) (pass|succeed|make it|fail|hit)
    what was the (target|result of that check|last check)
  distance: |
    how (far|many boxes|many steps) is it from {skill} to {skill}
    what (do I need|is the TN|is the target) (for|to roll) {skill} (if I have|when my nearest skill is|using|from) {skill}
    what (do I need|is the TN|is the target) (at|when it's|for a skill) (two|three|five) (boxes|steps|spaces) [away|off]
  reach: |
    (is|are) {who} (in|within) range of {who}
    (does|would|can) range (zero|two|three) (reach|hit) {who} [from {who}]
    (can {who} reach {who}|how far apart are {who} and {who}) [with range two]

rules:
  aim:
    answer: Each ninja has a public Mission and a private Secret. Play three cycles of scenes to learn about the others and form bonds, then fight it out in the Climax.
    asks: |
      (what is this game about|how do I win|what's the goal of the game|how is a session structured)
  check:
    answer: Roll two dice against a target. It is 5 for a skill that you have, plus 1 for each box from your nearest usable skill. Meet or beat it to succeed.
    asks: |
      how (do|does) (skill checks|a check|a skill roll|target numbers) work
      how (do I|do you|is the) (work out the target|calculate the target number|TN worked out)
      what (is the target|do I need|is the TN) (for a skill I have|if I have the skill|normally)
      (what if I don't have the skill|can I roll a skill I don't have|what's the base target number|what dice do I roll for a check)
  gaps:
    answer: Each row is one step, and each column two, since the gap counts. The gaps beside your clan's own category are filled in, and are free. The table does not wrap around.
    asks: |
      (do the gaps count|how do the gaps between categories work|does the skill table (wrap|loop) around|how do I count boxes)
      what does my clan's (category|specialty) do
  critical:
    answer: A natural 12 is a Critical. It always succeeds, and you may recover a Life Point or shed an ailment. A Critical attack deals one die of damage.
    asks: |
      (what is|what counts as|explain|how do I get) a (Critical|crit)
      what happens (on|if I roll|when you roll) (a twelve|a Critical|double sixes|a crit)
  fumble:
    answer: A fumble always fails. In a Drama Scene it is a roll of 2, and brings a random mishap. In combat it is a roll at or under your Plot, and all your checks fail for that round.
    asks: |
      (what is|what counts as|explain|when is it) a fumble [in combat|in a drama scene]
      what happens (on|if I roll|when you roll) (a fumble|snake eyes|a two|double ones)
      (what happens if I fumble [in combat]|how do fumbles work|how is the fumble value decided)
  plot:
    answer: Each round, secretly choose a Plot from 1 to 6. The highest goes first, and ties act at the same time. Your Plot is also your fumble value, and the most that your Ninpo may cost.
    asks: |
      (what is|what does|explain|how does) (Plot|the Plot value|plotting) [do|work|mean]
      (what happens if|what if) (we pick the same Plot|two Plots tie|we tie)
      (why not always plot six|what's the downside of a high Plot|does high or low Plot go first|how is turn order decided|what numbers can I plot)
  range:
    answer: Range is how far from your own Plot a Ninpo reaches, so range 2 hits anyone within 2. The costs of your Ninpo in a round may add up to your Plot at most.
    asks: |
      (how does|what is|what does|explain) [Ninpo] (range|cost) [work|mean]
      (who can I hit with range two|can I attack someone on a different Plot|how do I pay for Ninpo)
  ninpo:
    answer: Ninpo are ninja moves. You have Close Combat Attack and four more. Each round you may use one Attack Ninpo and any number of Support Ninpo, each once, with a check. Equip Ninpo are always on.
    asks: |
      (what are|what is a|how do|explain) Ninpo [work]
      how many (Ninpo|attacks) (can I use|do I get|can I make) [in a round|per round|at the start]
      can I (attack twice|use the same Ninpo twice) [in a round]
  dodge:
    answer: To dodge, check the skill of the attacking Ninpo. You may check Escape instead, but success takes you out of the fight. There is no Escape in the Climax.
    asks: |
      (how do I|how does|how do you) (dodge|dodging|escape|escaping) [work|an attack]
      (what|which) skill do I (use|roll) to dodge
      (what happens if I dodge with Escape|can I escape in the Climax|can you run away from a fight)
  damage:
    answer: Close damage takes a random Life Point. With ranged damage you choose which to lose. Mob damage gives a random ailment.
    asks: |
      (how does damage work|what are the types of damage|what's the difference between close and ranged damage)
      what (is|does) {damage:_} [combat] damage [do]
      who (chooses|picks) which Life Point (is lost|I lose)
  life:
    answer: You have six Life Points, one for each category. Losing one switches off that category's skills. With none left you cannot act, and you recover one when the next scene starts.
    asks: |
      (how do Life Points work|how many Life Points do you start with|can I use skills in a damaged category)
      what happens (when|if) (I lose a Life Point|you lose all your Life Points|I hit zero|I run out of life)
  healing:
    answer: You recover a Life Point or shed an ailment with a Critical, with healing gear, or with a recovery check in your Drama Scene.
    asks: |
      how (do I|can you) (heal|get Life Points back|recover|get rid of an ailment)
  combat:
    answer: To start a Combat Scene you must know your target's Location. Anyone with an Emobond to a fighter may join. One point of damage puts you out of the fight, except in the Climax.
    asks: |
      (how does combat work|what do I need to start a fight|how do I attack someone|who can join a fight|when does a fight end)
      (do I need their Location to attack|what is a Location for|when am I out of a fight|how much damage knocks you out)
  reward:
    answer: The winner of a fight picks one loser, and takes one reward, which is a piece of information, a one-way Emobond, or a Prize.
    asks: |
      what (do I get|does the winner get|happens) (for winning|if I win|after winning) [a fight|a combat]
      what are the (rewards|spoils) [of combat]
  drama:
    answer: In a Drama Scene you set the time, the place and the cast. You make one check, with any skill, to gain a Secret or Location, an Emobond, or a recovery. Gear and information may be traded freely.
    asks: |
      (what is|how does|what can I do in|what happens in) (a Drama Scene|my scene) [work]
      (how do I (find out|learn) someone's (Secret|Location)|can we trade gear|how many checks do I get in a scene|what kinds of scene are there)
  cycles:
    answer: After the introductions there are three cycles, and in each of them every player has one scene, Drama or Combat. Then comes the Climax.
    asks: |
      (what is a cycle|how do cycles work|how many cycles are there [in a game]|how many scenes does each player get|does the introduction count as a cycle)
  emobond:
    answer: An Emobond is a feeling towards another ninja. It lets you give their check plus 1 or minus 1, join their fights, and share the Secrets and Locations that they gain.
    asks: |
      (what is|what does|what good is|explain|how do I get) an Emobond [do|for]
      how do (Emobonds|bonds) work
      can I (help|affect a roll) (if I'm not in the fight|from outside the combat)
  secrets:
    answer: Your Mission is public and worth 1 merit point. Your Secret is private and worth 3. You may not reveal your own Secret, except by a flashback in the Climax.
    asks: |
      can I (tell|reveal|share|trade) (someone|people|anyone) my [own] Secret
      (can I reveal my own Secret|what's the difference between a Mission and a Secret|are Missions public|how do Secrets work)
      how (much merit|many merit points) (is|for|do I get for) (a|the|my|completing my) (Secret|Mission) [worth]
      (what is merit [for]|how do I earn merit)
  ohgi:
    answer: An Ohgi is your trump card, and needs no check. Use it once a cycle in Drama Scenes, and once a round in combat. Anyone present who has seen it may try an Ohgi Break, checking its skill to cancel it.
    asks: |
      (what is|explain|how does) (an Ohgi|an Ohgi Break|the Ohgi) [work]
      how (often|many times) can I use (my|an) Ohgi
      (do I need to roll for my Ohgi|who can break an Ohgi|how do I stop an Ohgi|can an Ohgi be countered)
  climax:
    answer: The Climax comes after the last cycle, or once every Secret is out. Everyone fights, you are out only when all your Life Points are gone, nobody may Escape, and each may have one flashback.
    asks: |
      (what is|how does|what's different about|what happens in|when does) the Climax [Phase] [work|start]
      how do you knock someone out in the Climax
  flashback:
    answer: Once in the Climax, reveal your Secret and play a flashback. It gives plus 3 on a check, or one more close combat damage on an attack.
    asks: |
      (what is|how does|what does|when can I use|what do I get from|what's the bonus for) a flashback [work|do|give]
      how many flashbacks do I get
  clans:
    answer: Hasuba has Technology, Kurama has Martial Arts, the Lost Ones have Stealth, Hirasaka has Scheming, Otogi has Strategy, and the Oni have Sorcery.
    asks: |
      (what are the [six] (clans|skill categories)|which clans are there|which clan (is good at|specialises in) {category:_})
      what (is|are|does) the {clan:_} [clan] (good at|specialise in|known for)
  creation:
    answer: Choose a clan, then six skills, with three from its category and three from any others. Take Close Combat Attack and four more Ninpo, an Ohgi, a cover and a conviction.
    asks: |
      how many skills (do I (get|pick|start with)|does a ninja have|must be from my clan)
      (how does character creation work|what do I need for a character|what is a (cover|conviction))
      how do we (set up|start|begin) [the game]
  gear:
    answer: Healing gear restores a Life Point or cures an ailment. Luck gear rerolls your own check, and jinx gear rerolls someone else's.
    asks: |
      (what does [ninja|{gear:_}] gear do|what kinds of gear are there|how does gear work|how can I reroll)
  ailments:
    answer: Breakdown stops gear. Paralysis switches off a skill, Amnesia an Emobond, and Curse a Ninpo. Heavy Wound costs 1 damage for each attack, information or emotion check. Missing in Action bars you from others' scenes.
    asks: |
      what (does|is) {ailment:_} [do|mean]
      (what are the [status] ailments|how do ailments work)
  battlefields:
    answer: Water gives dodges minus 2. On a High Place a fumble costs 1 damage. Bad Weather adds 1 to range, and Congestion 1 to fumble values. Extreme may hurt everyone after each round. Level Ground does nothing.
    asks: |
      what (does|happens in|is the effect of) [the] {battlefield:_} [battlefield] [do]
      (what are the battlefields|how do battlefields work|do we have to roll a battlefield)

chat: |
  (Red|Blue|Green) is (definitely|totally|probably) (the traitor|lying|up to something|going to betray us)
  (I don't trust|I really like|nobody likes|watch out for) (Red|Blue|Green)
  (Red|Blue) (walks into the tea house|smiles coldly|bows and leaves|lights a cigarette|stares out of the window|says nothing)
  (Red|Blue) (always rolls badly|is terrible at Cooking|never dodges anything|has the worst luck)
  (nice plot twist|I've lost the plot|what a scene|don't make a scene|it's a secret|I have a terrible memory)
  (Blue might attack Red later|maybe Red should try Climbing|if Blue attacks I'm running|Red nearly died last session)
  (who should I attack|which clan is the best|who is the traitor|what should I plot|should I trust Blue)
  (make up|invent|write) (a Secret|an NPC)
  (Red|Blue) (has a secret|knows Green|knows everything|is a Stealth person|is all about Scheming|loves Cooking|likes a fight|is plotting)
  (I|we) (hate|love|can't stand) (Red|Climbing|combat|this scene)
