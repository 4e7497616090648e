# The manor raid, in players' own words. docs/developers/understanding.md gives the format.
samples:
  space: [kitchen, garden, courtyard, barracks, shrine, main gate, library, corridor]

stand_ins:
  space: [kitchen, garden]

words:
  kind: &figures
    daimyo: [target, head of the house]
    wife: [lady, Daimyo's wife]
    captain: [commander, rank four samurai]
    samurai: [samurais, bodyguard, warrior]
    civilian: [maid, cook, peasant, civilians, servant, servants]
    guard: [watchman, lookout, guards, sentries]
    sleeper: [sleeping man, sleeping guy, sleepers]
    ninja: [ninjas, assassin, shinobi]
  by_kind: *figures
  pace:
    running: [run, runs, ran, sprinting, sprints, dashes, rushing, rushes, at a run]
  attack: &manners
    enhanced: [enhance, enhances, enhancing, boosted]
  defence: *manners
  armour:
    none: [unarmored, no armour, no armor, without armour, without armor]
    light: [lightly]
    heavy: [heavily]
  wound:
    light: [lightly, minor]
    grievous: [grievously, serious, seriously, badly]
    critical: [critically, mortal]
  condition:
    awake: [wakes, woke, woken, waking, awakened, awakens, alert]
    asleep: [sleeping, sleep, dozing, sleeps]
    stunned: [dazed, stun]
    unhurt: [fine, healed, unharmed, uninjured, healthy, unwounded, alive]
    out: [dies, died, down, slain, eliminated, out of the game, taken out, out of action, casualty]
  weapon:
    yumi: [arrow, longbow]
    teppo: [gun, musket, rifle, arquebus, matchlock]
  time:
    day: [daylight, noon]
    night: [nighttime, dark, midnight, darkness]
  mission:
    assassination: [assassinate, assassinating, kill, killing, murder]
    theft: [steal, stealing, heist, robbery, rob]
  variation:
    points: [victory points, point scoring, scoring]
    caskets: [casket, weapon casket, weapon chests]
    infiltrator: [traitor, spy, mole]
  side:
    attacker: [attackers, ninjas, ninja, attacking side]
    defender: [defenders, samurai, defence, defense, defending side]
  phase:
    move: [movement]
    combat: [fight, fighting]
    action: [actions]

synonyms: |
  raid game mission match assault
  sneak creep slip tiptoe crept snuck
  run sprint dash rush charge bolt ran
  enter go walk step move went
  kill slay murder stab assassinate dispatch slain
  attack strike hit fight slash swing
  shoot fire shot loose blow
  smoke grenade bomb
  room space rooms
  sleeper asleep sleeping
  wake awake woke woken
  noise crash bang racket commotion
  break smash force kick bash broke burst crash
  fall fell slip tumble
  sword idol prize treasure loot
  guard sentry sentries watchman lookout
  door shoji window screen shutter gate

private: [place, hide, hidden, put, mark, remove, casket, prize, infiltrator]

calls:
  awake: |
    (roll|make|do|give me) [an|the] (awake|wake up|waking|wake) (roll|rolls|check|checks) for {count} [sleepers|sleeping samurai|people|figures|servants]
    (roll|check|roll to see|see) (if|whether) [the|any of the] {count} (sleepers|sleeping guards|samurai|servants) wake [up]
    {count} (sleepers|people asleep|sleeping samurai) [in here|in the room], (roll for them|do they wake up|does anyone wake|see who wakes)
    (roll|awake roll|awake rolls|wake check) for {count} (sleepers|sleeping servants), the ninja is {pace}
    [a] ninja {pace} (past|by|through a room with) {count} sleepers [roll for them]
    (awake roll|roll|wake up roll) for {count} [sleepers], (noise|the noise is|there was a noise|with a noise) {distance} (spaces|rooms) away
    (noise|a crash) {distance} (spaces|rooms) (away|off), {count} sleepers [roll]
    {count} sleepers (hear a noise|with noise) within {distance} [spaces]
    {count} (awake|wake up) (rolls|checks) [at {modifier}]
    (roll|check) for {count} sleepers (at|with) {modifier}
    (does he|do they|does anyone|does the sleeper) wake [up]
    (roll|check|roll to see|see) if (he|anyone|the sleeper|the servant) wakes [up]
    (make|do|roll) an awake (roll|check) [at {modifier}]
    (awake|wake|wake up) (roll|check) [with] {modifier}
    (noise|there's noise|a noise|a bang) (within {distance} spaces|{distance} spaces away|{distance} rooms off) [roll for the sleeper]
    (ninja {pace}|{pace} ninja|I'm {pace}), (awake roll|roll to wake|does he wake)
    (a ninja|I) (walks|walk|moves|sneaks) (past|by|through) (a sleeper|{count} sleepers|a room with {count} asleep)
    {count} (sleepers|asleep|sleeping) [here|in this space]
    (roll for|check) the (sleeper|sleepers|sleeping samurai)
    (make|roll|do) {count} (awake|wake up) (rolls|checks) [at {modifier}|with {modifier}]
    (awake|wake up) (roll|rolls|check) for {count} {kind:_} [{modifier}]
    (a ninja|ninja {figure:_}|I) (enters|enter|walks into|goes into) a room with {count} (sleepers|sleeping samurai|people asleep)
    (a ninja|ninja {figure:_}|I) {pace} (into|through) a room with {count} (sleepers|sleeping samurai|asleep)
    (there are|we have|it's) {count} (sleepers|asleep) (in the room|in here|in this room)
    (there's a noise|noise), {count} sleepers {distance} (room|rooms|space|spaces) away
    roll for {count} (sleepers|of them) [{pace}]
    (roll|check) for (the|a|one) sleeping {kind:_}
    (loud noise|a big crash|noise), {count} sleepers {distance} (rooms|spaces) away
    (roll|check) (to wake|whether he wakes|for waking|the sleepers)
    (roll|check|roll a die) for (the|a|that|this) sleeping (guard|samurai|servant|sentry|captain|Daimyo)
    [there are] {count} (sleepers|asleep|sleeping samurai) in the {space:_}[, roll for them]
  grapple: |
    (throw|toss|use|roll for|roll|try|swing) (the|a|my) (grappling hook|hook|grapple|rope and hook|grapnel) [at {modifier}]
    (I|the ninja|my ninja|he) (throws|throw|uses|tosses) (a|the|his) [grappling] hook (over|at|onto|up) the (wall|roof)
    (climb|scale|I'm climbing|going up|get over) the (wall|roof) with (a|the) (hook|rope|grapple|grappling hook)
    (grapple|grappling hook|hook) (roll|check|attempt) [in the {space}]
    (grapple|hook) (up|onto|over) the (wall|roof) [at the {space}]
    (grappling hook|grapple), I (rolled|got) [a] {faces} and [a] {faces}
    (grappling hook|hook the wall|climb the wall|I climb the roof|use the rope|grappling roll|roll the hook|I grapple)
    (ninja {figure:_}|the ninja) (throws|uses|tries) (a|the|his) (hook|grappling hook|grapple) [over the wall] [in the {space}]
    (ninja {figure:_}|the ninja) (grapples|climbs|scales) the (wall|roof)
  throw_smoke: |
    (throw|toss|lob|chuck|hurl) (a|the|one|some) (smoke bomb|smoke grenade|grenade|smoke) [(into|at|in) the {space}] [at {modifier}]
    (I|the ninja|ninja two|he) (throws|throw|lobs|tosses) [a] (smoke|smoke bomb|grenade|smoke grenade) [into the {space}]
    (roll for|roll to throw|roll) (a|the) smoke [grenade|bomb] [throw]
    smoke (out|grenade into|bomb into) the {space}
    (smoke grenade|smoke bomb|throw a grenade|use a smoke grenade|grenade out|I throw smoke|smoke throw)
    (ninja {figure:_}|a ninja) (throws|uses|lobs) (smoke|a smoke grenade|a grenade) [into the {space}]
  drop_smoke: |
    (drop|set off|pop|put down) (a|the) (smoke bomb|smoke grenade|grenade|smoke) (at my feet|right here|where I stand|here|in the {space})
    (I|the ninja|he) (drops|drop|am dropping) [a] (smoke|smoke bomb|grenade|smoke grenade) [at his feet|in the {space}]
    (drop a grenade|drop the smoke|smoke at my feet)
    (ninja {figure:_}|a ninja) drops (smoke|a smoke grenade|a grenade) [in the {space}]
  blowpipe: |
    (shoot|fire|use|roll|roll for) (the|a|my) (blowpipe|blowgun|poison dart|dart|poisoned dart) [(at|on) the {kind}] [at {modifier}]
    (I|the ninja|he) (shoots|fires|blows|shoot) a [poison] dart at (the {kind} [in the {space}]|{kind} {number})
    (blowpipe|dart|blowgun) (shot|attack|roll) [(against|at|on) (a|the) {kind} in {armour} armour]
    (shoot|hit|take out) the {kind} with (the blowpipe|a dart)
    (blowpipe|dart) [shot] (against|at|versus) [a target in] {armour} armour
    (shoot|fire|use) the (blowpipe|blowgun)
    (blowpipe shot|poison dart|blow a dart|dart him|I use the blowpipe|blowpipe the {kind})
    ninja {figure:_} (fires|shoots|uses) (the blowpipe|a dart) [at the {kind}]
    (take a shot with the blowgun|blowpipe, (he's|the target is) in {armour} armour)
  shuriken: |
    (throw|toss|fling|chuck|roll for|roll|hurl) (a|the|my) (shuriken|throwing star|ninja star|star) [at the {kind}] [at {modifier}]
    (I|the ninja|he) (throws|throw|flings) a (shuriken|throwing star|star) at (the {kind} [in the {space}]|{kind} {number})
    shuriken (attack|roll|throw|shot) [(against|at) {armour} armour] [with {modifier}]
    (hit|attack) the {kind} with a shuriken
    (shuriken attack|shuriken the {kind}|I throw a shuriken|ranged attack|roll a ranged attack)
    ninja {figure:_} throws a shuriken [at the {kind}|at {kind} {number}]
  guard: |
    (move|walk|scatter|patrol) (the|a|this|that) (guard|sentry) [in the {space}] [randomly|at random]
    (roll|do) [for] (the|a) (guard's|guard|sentry's|sentry) (movement|move|patrol|walk|scatter|direction)
    (where|which way|how far) does the (guard|sentry) [in the {space}] (go|walk|move|wander) [this turn]
    (roll|give me) (the|a) scatter [die|roll] [and distance] [for the guard]
    the (guard|sentry) (patrols|wanders|does his rounds|moves randomly)
    (guard movement|move the guards|scatter the guard|guard patrol|roll the scatter die|random guard move|random direction|scatter roll)
    (guard|sentry|the guard) (moves|move|walks|goes)
    (where|which way) does (he|the guard|the sentry) (wander|walk|go) [off to|next]
  sneak: |
    (sneak|creep) up (on|behind) the {kind} [in the {space}] [and kill him|and strike|and attack]
    (I|the ninja|my ninja|he) (sneaks|sneak|creeps) up (on|behind) (the {kind}|{kind} {number}) [and stabs him]
    (backstab|ambush|stealth kill|silently take out|take down quietly) the {kind} [in the {space}]
    (attack|stab|strike|hit|take out|kill) the {kind} from behind
    (roll|do|make|resolve|try) (a|the|my) (sneak attack|stealth attack|backstab|surprise attack|silent takedown) [at {modifier}]
    (roll|do|make) a sneak attack (on|against) (the {kind}|{kind} {number}|a rank {foe_rank}|a rank {foe_rank} in {armour} armour)
    sneak attack, (I|we) (rolled|got) {faces} {faces} {faces} and {faces}
    (sneak up on him|backstab him|attack from behind|sneak kill|I sneak attack the {kind}|silent kill on the {kind})
    ninja {figure:_} (sneak attacks|sneaks up on|backstabs) (the {kind}|{kind} {number})
  kill: |
    (kill|stab|murder|finish off|slay|assassinate|dispatch|smother|take out) the sleeping {kind} [in the {space}]
    (kill|stab|murder|strike) the {kind} (in his sleep|while he sleeps|in his bed|as he sleeps)
    (I|the ninja|he) (kills|stabs|kill|murders) (the|a|one) {kind} [in the {space}] [in his sleep]
    (slit|cut) the [sleeping] {kind}'s throat
    (kill|stab|finish off) (sleeping {kind} {number}|one of the {kind})
    roll (to kill|for killing) (a|the) [sleeping] {kind}
    (kill him in his sleep|kill a sleeping {kind}|attack the sleeping {kind}|I kill a {kind})
    ninja {figure:_} (kills|stabs) (the|a) sleeping {kind} [in the {space}]
  attack: |
    (roll|do|resolve|make|fight) (a|an|the) [normal] (attack|melee|close combat|melee attack|sword fight|round of combat) [at {modifier}]
    (roll|do|make) an {attack} attack [at {modifier}] [on the {kind}]
    (roll|do|make) an {attack} attack (against|versus) [an] {defence} (defence|defense)
    (attack|melee|normal attack), (he|the defender) {defence} his (defence|defense)
    I {attack} my attack [on {kind} {number}]
    (I|we) (attack|charge|swing at|fight|strike at|slash at) (the {kind} [in the {space}]|{kind} {number})
    (the {by_kind}|{by_kind} {by_number}) (attacks|swings at|strikes|charges|fights|slashes at|hits|goes for|strikes back at) (the {kind}|{kind} {number})
    {kind} {number} (is|gets) attacked by (the {by_kind}|{by_kind} {by_number})
    [attack|melee|close combat] [a] rank {rank} (attacks|against|versus|attacking) [a] rank {foe_rank} [in {armour} armour]
    (attack|melee) (against|versus|on) [a] (rank {foe_rank}|{armour} armour)
    I (go for|take on|engage|lay into|cut down) (the {kind}|{kind} {number})
    (close combat|melee|fight him|combat roll|roll combat|roll to hit|katana attack|we fight|hand to hand)
  attack both=both: |
    (attack|melee|close combat) [with] both [sides|of them] (enhanced|enhancing)
  shoot: |
    (shoot|fire|loose|use|aim) (the|a|his) {weapon} [at (the {kind}|{kind} {number})] [at {modifier}]
    the samurai (shoots|fires) (the|his|an) {weapon} [at {kind} {number}]
    (shoot|take a shot at) {kind} {number} with the {weapon}
  priority: |
    (roll|do|check|determine|decide|roll off for|roll for) [the] (priority|initiative) [for this turn] [at {modifier}]
    (roll|roll off|roll to see|see|decide|find out) who (goes|moves|acts) first [this turn]
    (priority|initiative) (roll|roll off|check|time)
    (do the roll off|we need a roll off|roll off)
    (priority roll|initiative|roll initiative|new turn, roll priority)
  time_of_day: |
    (we|the ninjas|I) (attack|strike|go in|raid|come|will attack) (at|by|during the|in the|in broad|after|under cover of) {time}
    (make it|it's|set it to|play|this is|we want|do) [a] {time} [raid|time|attack|mission|game]
    the raid (is|happens|takes place) (at|by|during the) {time}
    (switch|change|set) [the time|the raid] to {time}
    (it's {time}|{time} time|{time} game|attack at {time}|by {time}|we choose {time})
  mission: |
    (we're here|we're going|the goal is|our objective is|the ninjas want|the mission is) to {mission} the (Daimyo|sword|idol)
    (make it|play|do|we'll play|set the mission to|change the mission to|it's) (a|the) {mission} [mission|scenario|version]
    (the objective|the goal|this one) is {mission}
    ({mission} mission|we're doing the {mission}|the goal is to {mission} the idol)
    we're (going to be {mission}|here to {mission}) the (sword|idol) [in this one|today]
  variation switch=on: |
    (use|add|enable|include|switch on|play with|we want|bring in|we're using) [the|an] {variation} [variation|variant|rule|option]
    (put|switch) the {variation} [variant] on
    (we're playing with|with|we'll use|add in|activate) [the] {variation}
  variation switch=off: |
    (disable|drop|remove|skip|switch off|play without|get rid of) [the] {variation} [variation|variant|rule]
    (no|we don't want the|we're not using the|don't use the) {variation} [this game|variant]
    (leave out|take out|forget|cut|ditch|lose) the {variation}
    (leave|take) the {variation} out
  place_at_random: |
    (place|hide|put|set up|deploy|scatter|distribute) (the defenders|everyone|the figures|the household|the samurai) (randomly|at random|for me|for us|yourself)
    (randomise|randomize|random|do a random|automatic) [the] (placement|setup|deployment|defenders)
    (you place the defenders|set up the manor for us|fill the manor|you decide where everyone is)
  start: |
    (start|begin|launch|kick off) the (raid|game|attack|mission|assault) [now]
    (we're ready|everything is placed|setup is done|all set) [to start|begin|to go]
    (get going|get started|the raid begins|start playing)
  enter kind=ninja pace=walking: |
    [the|a|my] ninja [{number}] (goes|sneaks|slips|creeps|steps|walks|heads|tiptoes|climbs) (into|in to|inside|through|to) the {space}
    (I|we) (enter|go into|sneak into|slip into|walk into|move into|creep into|am entering) the {space} [quietly]
    (move|send|take|walk) (ninja {number}|a ninja|my ninja|the {number:nth} ninja) (into|to) the {space}
    [the] ninja [{number}] (is entering|opens the door to|is going into|quietly enters) the {space}
    (entering|enter|going into|sneak into) the {space} [with ninja {number}]
    (the {number:nth} ninja|number {number}) (enters|goes into) the {space}
    ninja {number} (into|to|goes to|opens) the {space}
  enter kind=ninja pace=running: |
    [the|a|my] ninja [{number}] (sprints|dashes|rushes|charges|bursts|races|runs|bolts|legs it|hurries) (into|through|across|to|down) the {space}
    (I|we) (run|sprint|dash|rush|burst) (into|through) the {space}
    (ninja {number}|a ninja) (enters|goes into) the {space} (at a run|at full speed|running)
    (run|rush) ninja {number} (into|to) the {space}
  noise: |
    (there's|there was|that makes|we made|I make|that made) [a|some] [loud] (noise|racket|crash|bang|commotion) (in|at|near|by) the {space}
    (a ninja|he|someone) (falls off the roof|breaks a door|smashes through the shoji|knocks over a vase|forces the wall) (in|at|into) the {space}
    (loud noise|big crash|sounds of fighting|noise coming) (from|in) the {space} [roll for everyone|who wakes up]
    (roll|check) for [the] noise (in|from|at) the {space}
    (make|that makes|there's) [a] noise
    (ninja {figure:_}|a ninja|the ninja|I) (forces|breaks|smashes|kicks in|cuts through|bursts through|breaks down) (the|a) (shoji door|door|shoji|wall|screen|paper wall) (into|to|of|in) the {space}
    (ninja {figure:_}|a ninja|the ninja|I) (falls|fell|slips and falls|tumbles) (off|from) the (wall|roof|rope) (in|into|at) the {space}
    (ninja {figure:_}|a ninja|I) (makes|made) [a|some] [loud] noise [in the {space}]
    (ninja {figure:_}|a ninja|I) (forces the door|falls off the wall|falls off the roof|smashes the shoji|breaks through the wall)
    (a|the) (door|shoji|vase|window) (gets|is) (smashed|broken|forced) in the {space}
  unblind: |
    (reveal|unblind|uncover|open up|lift the blind on|take the blind off|remove the blind from|take the lid off|take the cover off) the {space}
    (the defender|I) (reveals|unblinds|opens up|am revealing) the {space}
  turn_out: |
    (reveal|unblind|open|show) (every room|all the rooms|any room) (with|where there is) (someone|a samurai|anyone) awake
    (turn out|bring out|reveal) all the (awake|woken) (samurai|defenders)
  sentries: |
    (activate|check|roll for|wake) (the|my|a) (sentries|sentry|guards|lookouts) [(at|in) the {space}]
    (roll to see|check|see) (if|whether) the (sentry|guard|sentries) [at the {space}] (is|are) (awake|asleep|dozing)
    (make|do) the (sentry's|sentries'|guard's) (first|awake|opening) roll
    is the (sentry|guard) [at the {space}] (awake|asleep)
    (sentry check|guard awake roll|activate the guard|sentry awake roll)
  alarm: |
    (the guard|a samurai|he|the servant|someone|the defender) (raises|sounds|shouts|calls|gives) the alarm [(in|from|at) the {space}]
    (raise|sound|ring|trigger|set off|I'm raising) the alarm [(in|from) the {space}] [now]
    (the guard|she|the servant) [in the {space}] (screams|yells|shouts|cries out) for help
    the alarm (goes up|is raised|has been raised|goes off) [in the {space}]
    (alarm|alarm raised|alarm sounded|he shouts the alarm|they've spotted us, alarm|the alarm is up)
    the (sentry|guard|captain|wife|civilian) (raises|sounds) the alarm
    (the {kind:_}|samurai {figure:_}|guard {figure:_}) (raises|sounds) the alarm [in the {space}]
  move: |
    (the {kind}|{kind} {number}) (goes|runs|walks|heads|flees|rushes|retreats|comes out) (to|into|towards) the {to}
    (move|send|bring|walk|shift) (the {kind}|{kind} {number}) [over] (to|into) the {to}
    (move|send) the {kind} from the {space} (to|into) the {to}
    the {kind} in the {space} (goes|runs|moves) (to|into) the {to}
    {kind} {number} (heads|makes|runs) for the {to}
  next_turn: |
    (end|finish|close|wrap up) (the|this|my|our) (turn|round)
    (go|move|on|advance) [on] to the next (turn|round)
    (that's the end of the turn|turn is over|new turn|next round|that's my turn|we're done with this turn|start a new turn)
    (turn over|end of the turn|turn done|advance the turn|another turn)
    (that's the turn done|turn ends|I'm done|end my turn|next)
    (new|next|another) (round|turn)
    (end|finish) [of] [the] round
  next_phase: |
    (go|move|on|advance|skip) [on] to the (next|{phase}) phase
    (end|finish) (the|this) phase
    (start|begin|time for|it's) the {phase} phase
    (done moving|we're done with movement|this phase is over)
    (on to|move to|now for|time for) {phase}
    on to {phase}
  describe: |
    (who|what) (is|do I see|can we see|did we find) (in|at|inside) the {space}
    (is|are) [there] (anyone|anybody|any guards|any samurai) [awake] (in|at) the {space}
    how many (people|samurai|guards|figures|sleepers|defenders) are [there] (in|at) the {space}
    (describe|tell me about|what about) the {space}
    is the {space} (empty|clear|blinded|guarded)
  empty_casket: |
    (open|empty|loot|unlock) (the|a) [weapon|weapons] (casket|chest|box) [in the {space}]
    (the samurai|he) (opens|empties|takes the weapon from|grabs the bow from) the [weapon] (casket|chest) [in the {space}]
  load_teppo: |
    (load|reload|ready|prime) the (teppo|gun|musket)
    (he|the samurai) (loads|reloads|is loading) (the|his) (teppo|gun)
  unmask: |
    (the|my) (infiltrator|traitor|spy|mole) (reveals himself|shows himself|drops his disguise|turns on them)
    (unmask|activate|I reveal|bring out) (the|my) (infiltrator|traitor|spy)
  take_prize kind=ninja: |
    [the] ninja [{number}] (grabs|picks up|snatches|has|gets|lifts|steals) the (sword|idol|prize|treasure|ancestral sword|loot)
    (I|we) (grab|take|pick up) the (sword|idol|prize|treasure)
    (we've picked up|we took|we found) the (sword|idol|prize)
  escape kind=ninja: |
    [the] ninja [{number}] (gets away|flees|leaves the manor|slips away|gets out|makes it out|is over the wall and gone|leaves the table) [with the sword|with the idol]
    (I|we) (escape|get away|got out|make off) [with the prize|with the sword]
  declare: |
    [the] {side} (won|win|has won|takes it|is the winner|have won) [the game|this one]
    (call it|that's|record|declare|mark) a (win|victory) for the {side}
    (give the game|victory goes|the game goes) to the {side}
    the {side} (win|won)
  declare side=defender: |
    (the mission has failed|the ninjas give up|the attacker concedes|the raid failed|the ninjas lose)
    (the ninjas (withdraw|run away|pull out|abort|are all dead)|mission failed|we abort the raid|we retreat|the Daimyo survives)
  declare side=attacker: |
    (the defender concedes|the defender gives up|the mission succeeded|the defender loses)
    (we've got|we stole|we have stolen|we got away with) the (sword|idol|prize)
    (mission accomplished|mission complete|the ninjas win|the assassination succeeded|the theft worked)
    (we|the ninjas) (stole|have stolen|escaped with|got out with) the (sword|idol|prize)
  switch_sides: |
    (swap|switch|change|trade) (sides|roles|places) [now|and play again|for the second game]
    (start|begin|play|on to|time for) (the second game|game two|the return game|the rematch)
    (my turn to attack|now I defend|now we swap)
    (swap|switch|change) (over|around) [and go again|for game two]
    (swap sides|other way round|second half|we change sides)
  new_match: |
    (start|begin|play) (a new|a fresh|another|a whole new) match
    (reset|restart) the [whole] match
  wound: |
    (the {kind}|{kind} {number}) (takes|took|gets|got|suffers|suffered|has) a {wound} wound
    (give|mark|put|record|add) a {wound} wound (to|on|for) (the {kind}|{kind} {number})
    (give|mark) (the {kind}|{kind} {number}) [with] a {wound} wound
    (the {kind}|{kind} {number}) (is|was|got) {wound} (wounded|hurt|injured)
    {wound} wound (on|to|for) {kind} {number}
    (that|it|the result) (was|is) a {wound} [wound]
    (I|we) (rolled|got|scored|did) a {wound} wound [on (the {kind}|{kind} {number})]
    {wound} wound
    (sneak attack|the attack|the dart|the shuriken|my hit) (did|gave|caused|was|scored|only got) a {wound} wound
    (sneak attack|attack) result, {wound} [wound]
  condition: |
    (the {kind}|{kind} {number}) (is|is now|is actually|should be|was|is still|just got|got) {condition}
    (mark|set|make|count|put) (the {kind}|{kind} {number}) [as] {condition}
    the {kind} in the {space} is {condition}
  condition condition=awake: |
    (the {kind}|{kind} {number}) (wakes up|woke up|has woken|just woke)
    wake [up] (the {kind}|{kind} {number}) [up]
  condition condition=asleep: |
    (the {kind}|{kind} {number}) (falls asleep|goes back to sleep|dozed off)
  condition condition=out: |
    (the {kind}|{kind} {number}) (dies|died|has been killed|goes down|is out|bites the dust)
    (we|I) (killed|lost|have killed|got) (the {kind}|{kind} {number})
    (remove|take) {kind} {number} (from the game|off the table|off the board)
    (killed|we got|we took out|I've killed|just killed|scratch|lost|we've lost) (a|one|the|another) {kind}
    (a|one|another|the) {kind} (is down|is dead|died|is killed|was killed|is out|down|killed)
    the {kind} (has been assassinated|is slain)
    (killed|we killed|I killed|just killed|we lost) (a|one|another) {kind}
    (one|a|another) {kind} (dead|down|less|gone)
    (the {kind}|{kind} {number}) (has been killed|was killed|is dead|got killed)
    the {kind} (dies|is slain|is finished)
  put: |
    (the {kind}|{kind} {number}) (is actually|should be|is really|is standing|is supposed to be|is still) (in|at) the {to}
    {kind} {number} is in the {to}, not the (kitchen|garden)
    (correction|no|wrong room), {kind} {number} is (in|at) the {to}
    put {kind} {number} [back] in the {to} [without a roll]
    {kind} {number} (is|was) (really|actually|already|now|still) (in|at) the {to}
    the {kind} (is|was|stands) (in|at) the {to}
  all_quiet: |
    (cancel|call off|clear|turn off|stop|reset|take back|silence|remove) the alarm
    (false alarm|there is no alarm|nobody raised the alarm|the alarm wasn't raised|the alarm is off)
  set_gear: |
    (we have|we've got|we only have|there are|we're down to|we should have|we still have|the ninjas have) {grenades} (grenades|smoke grenades|smoke bombs) [left]
    (we have|we've got|we only have|we're down to|we should have) {hooks} [grappling] (hooks|hook) [left]
    (set|correct|change|put) [the] (grenades|smoke grenades|grenade count) (to|at) {grenades}
    (set|correct|change) [the] [grappling] hooks to {hooks}
    ({grenades} grenades|{hooks} hooks) (left|remaining)
    (we've|we have) [only] got {grenades} (grenade|grenades)
  set_gear grenades=0: |
    (we're out of|we have no more|we used all the) (grenades|smoke|smoke bombs)
  set_turn: |
    (we're on|this is|it should be|it's actually|make it|go to|we are in) (turn|round) {turn}
    (set|change|correct|fix) the turn [counter|number] to {turn}
    (it's|this is) the {turn:nth} turn
  place: |
    (put|hide|add|post|station) (a|the|another) {kind} (in|at) the {space}
    (put|place|hide) (a|one) {kind} (in|at) the {space}
    (put|place|hide|add) {count} {kind} (in|at) the {space}
    (put|place|hide) (a|an|the|another) {kind} in the {space}
    (put|add|hide|station) (a|one|another) {kind} in the {space}
    (put|hide) (a|one) {kind} (into|at) the {space}
  remove: |
    (take|pull) (a|the|one) {kind} out of the {space}
  place_prize: |
    (hide|put) the (prize|sword|idol) in the {space}
  place_casket: |
    (hide|put) (a|the) {weapon} [casket] in the {space}
  set_gear grenades=-: |
    (we|I) (used|spent|lost|have used) (a|one|another) [smoke] grenade
    (mark off|cross off|remove) a [smoke] grenade
    (use|used|spend|one less) [a|one] [smoke] grenade
  set_gear hooks=-: |
    [we|I] (lost|broke|dropped|used|spent) (a|one|another) [grappling] hook
    (mark off|cross off|remove|use|one less) [a|one] [grappling] hook
  awake distance=1: |
    (noise|a noise|there's noise) (next door|in the next room|in the adjacent room)[, {count} sleepers]
    (a grenade goes off|there's a fight|a noise) (next to|beside) {count} sleepers
  awake modifier=1: |
    (I kill|I killed|killed|after killing) a sleeper, {count} (others|more|other sleepers) [in the room|are in there]
    (roll for|wake check for) the other {count} [sleepers] after the kill

questions:
  gear: |
    how many (grenades|smoke grenades|smoke bombs|smokes) (are left|do we have|have we got|do I have left|remain|do the ninjas have left)
    (do we have|have we got|are there|is there) any (grenades|smoke|smoke bombs|hooks) left
    how many [grappling] hooks (are left|do we have|have we got)
    what (gear|equipment) (is left|do we have left|have we still got)
    (grenade count|how much smoke is left|how are we doing for grenades)
    (grenades|smoke|hooks) left
  blowpipe: |
    (has|have) (the blowpipe|we|I) [been] (fired|used|used the blowpipe) this turn
    (is the blowpipe ready|can I still use the blowpipe this turn)
  ninjas: |
    how many ninjas (are left|are alive|are still standing|do I have left|have died|have we lost|are dead|remain)
    (how many of us are left|what are our losses|are all the ninjas alive)
  fallen: |
    how many (samurai|defenders|guards|enemies) (have we killed|are dead|are left|are down|have we seen|are awake)
    (who have we killed|what's the body count|who is awake|is anyone awake|who can we see)
  turn: |
    (what|which) (turn|round|phase) (is it|are we on|are we in|is this) [now]
    (how many turns have we played|what's the turn number|where are we in the turn)
  priority: |
    who (has|won|got|had) [the] (priority|initiative) [this turn]
    (whose turn is it|whose move is it|who goes first|who moves first|who is first this turn)
  alarm: |
    (has|is|was) the alarm [been] (raised|sounded|up|on|gone off) [yet]
    (did anyone raise the alarm|have we been spotted|do they know we're here|is it still quiet|has there been any noise)
  mission: |
    is it (day or night|night|daytime|a night raid)
    what (is|was) (the|our) (mission|objective|time of day) [again|this game]
    (which variations are on|are we using the infiltrator|is this the first or second game|are we stealing or killing)
  figure: |
    (where is|how is) (the {kind}|{kind} {number}) [now|doing|hiding]
    (which|what) room is (the {kind}|{kind} {number}) in
    is (the {kind}|{kind} {number}) [still] (awake|asleep|alive|dead|wounded|hurt|stunned)
    how (many wounds does|badly hurt is) {kind} {number} [have]
    (where are my ninjas|where is everyone|tell me where the {kind} is|have we found the {kind})
  prize: |
    (who has|where is|who is carrying|have we found) the (prize|sword|idol)
  rooms: |
    (what|which) rooms (are there|are still blinded|are hidden|have we revealed|haven't we searched|are left)
    (list the rooms|what spaces does the manor have|which rooms have we explored)
  neighbours: |
    what (is next to|adjoins|connects to|rooms are beside) the {space}
    where can I go from the {space}
  winner: |
    who (won|is winning|is ahead) [the game|the match]
    how many points does the (defender|attacker) have
    is the (game|raid) over
  die: |
    (his|the|this) die (is|shows|says|was) [a] (two|five|six) [is he awake|what does that mean|awake or asleep]
    is (a|he awake on a|he asleep on a) (one|three|six) [awake|asleep]

rules:
  aim:
    answer: The attacker wins by killing the Daimyo, or by stealing the prize. Otherwise the defender wins. Play twice, switching sides, to decide the match.
    asks: |
      how (do we|do I|does the attacker|does the defender|do the ninjas) win
      (what are the victory conditions|what is this game about|how does the game end|do we play twice|how does a match work)
  attackers:
    answer: The attacker has six rank 3 ninjas, with katana and shuriken. They share two grappling hooks, three smoke grenades and one blowpipe.
    asks: |
      how many (ninjas|grenades|smoke grenades|hooks) (do we|does the attacker|do you) (start with|get|begin with)
      what (gear|weapons|equipment|forces|rank) (do the ninjas|does the attacker) (start with|get|have)
  defenders:
    answer: The defender has a rank 3 Daimyo, ten unarmoured samurai, nine of rank 3 and one of rank 4, and six to ten rank 1 civilians.
    asks: |
      how many (samurai|civilians|servants|figures) (does the defender (get|have|start with)|are in the manor|are there in total)
      (what forces does the defender have|what rank is the Daimyo|what rank are the samurai|do the samurai wear armour)
  placement:
    answer: The defender hides his figures in the rooms. The Daimyo and his wife have their own, and samurai fill at least two others, each with a civilian. At night only two sentries may be outside, at the gates or the square.
    asks: |
      (where|how) (can|does|do) (the defender|I) (place|put|set up|deploy) (his figures|my samurai|the Daimyo|figures)
      (what are the placement rules|can samurai be outside at night|how many sentries can I post|does the Daimyo get his own room)
      how do we (set up|start|begin) [the game|the manor]
  day_night:
    answer: The attacker chooses day or night. By day a figure starts awake on 1 to 5, and asleep on a 6. At night it is awake only on a 6.
    asks: |
      what's the difference between (day and night|a day raid and a night raid)
      who (chooses|picks|decides) (day or night|the time of day)
      (who starts awake|how likely are they to be asleep|what number means awake) (at night|by day|in the daytime)
  waking:
    answer: Each sleeper rolls a die in each turn that a ninja moves in its space, and wakes on a 6 or more. Running adds 1. A ninja who keeps still causes no roll.
    asks: |
      (how do awake rolls work|what is an awake roll|when do sleepers roll|how do people wake up)
      what (do they|does a sleeper) need [to roll] to wake [up]
      (what does running do|does running make them wake|what's the modifier for running|what is the penalty for running)
      (do they roll if I stand still|what number wakes a sleeper|what happens when I enter a room)
  noise:
    answer: Noise gives every sleeper an awake roll, at plus 4 within one space, plus 3 within two, plus 2 within three, and plus 1 within four. They wake on a 6 or more.
    asks: |
      (how does noise work|what does noise do|how far does noise carry|what happens when we make noise)
      what (is|are) the (noise|awake roll) (modifier|modifiers|bonus) [for noise] [two spaces away|in the next room|within three spaces]
  noisy:
    answer: Grenades, forcing walls or shoji doors, shouts of alarm, falls, combat and a fumbled grappling hook all make noise. Plain movement is silent.
    asks: |
      what (counts as|makes|causes) noise
      (do|does|is) (grenades|smoke|fighting|breaking a door|walking) (make noise|noisy|count as noise|loud)
  alarm:
    answer: A figure who is awake may spend an Attack chip or an Action to sound the alarm. The shout is noise. Samurai may then move towards it, and civilians away.
    asks: |
      how (does the alarm work|do they raise the alarm|can a guard sound the alarm)
      (what happens when the alarm is raised|what does it cost to raise the alarm|who can sound the alarm|what do civilians do when they hear noise)
  grapple:
    answer: A grappling hook is thrown as a ranged attack. Any 1 is a fumble, which counts as noise and sets off awake rolls.
    asks: |
      how (does|do) (the grappling hook|grappling hooks|climbing|grappling) work
      (what is|what counts as|when is it) a fumble [with the hook|on a grapple]
      what happens (if|when) (I roll a one on the grapple|the hook fumbles|I fumble)
      (I|we) (rolled|got) a one (on|with|for) the (grapple|hook|grappling hook)
      (the grapple|the hook) (fumbled|came up one)
  smoke:
    answer: Drop a grenade, or throw it up to 6 inches with a ranged attack of 7 or more. Its 5 inch cloud lasts to the end of the turn. Ninjas move freely in it, and samurai in a random direction.
    asks: |
      (how does smoke work|what does a smoke grenade do|can samurai move through smoke|what happens to samurai in the smoke)
      how (far can I throw|big is|long does) (a smoke grenade|the smoke cloud|the smoke) [last]
      what do I need [to roll] to (throw|land) (smoke|a grenade)
      (what's the range of a smoke grenade|when does the smoke clear)
  blowpipe:
    answer: The blowpipe has a range of 12 inches, and is at minus 3 against armour. Any wound from it is critical. It fires once a turn, and you may not move and fire.
    asks: |
      (how does the blowpipe work|what does the poison do|what happens if a dart wounds)
      (what's the range of|how far can I shoot|how far does) the blowpipe [reach]
      can (I|a ninja) (move and (fire|shoot) the blowpipe|fire the blowpipe twice|use the blowpipe after moving)
      (what's the blowpipe's penalty against armour|how often can the blowpipe fire|does the blowpipe work on armour)
  shuriken:
    answer: A shot is two dice plus Shoot, against 6 plus armour or cover. A shuriken takes 2 off the wound score.
    asks: |
      how (does|do) (shooting|shuriken|ranged attacks) work
      (what do I need to hit with a shuriken|how much damage does a shuriken do)
  sneak:
    answer: From behind, you get one free enhanced attack, and the guard may not enhance his defence. A grievous wound or better kills in silence. A light wound or less makes noise, and he may raise the alarm.
    asks: |
      how (does a sneak attack|do sneak attacks|does attacking from behind) work
      what (do I need|wound does it take) (for a silent kill|to kill a guard quietly|on a sneak attack)
      what happens if (a sneak attack fails|my sneak attack only does a light wound)
      can the guard (enhance his defence|defend) against a sneak attack
  sleepers:
    answer: Killing a sleeper works like a sneak attack, but makes a little noise. Every other sleeper in that space makes an awake roll at plus 1.
    asks: |
      what happens (when|if) (I|you|we) kill (a sleeper|someone in their sleep|a sleeping samurai)
      (does killing a sleeper (make noise|wake the others)|how does killing sleepers work)
  guards:
    answer: Until he hears noise, a guard walks d6 inches in a random direction, turning at walls, and stays outdoors. He faces the way he walks, and sees 90 degrees. He starts asleep on a 6.
    asks: |
      how (do|does) (guards|the sentries|a guard) (move|work|patrol)
      (what is a guard's field of (vision|view)|how much can a guard see|how wide can sentries see|which way does a guard face)
      can (guards go inside|a sentry be asleep|guards leave the walls)
  combat:
    answer: The attacker rolls two dice plus Fight, against one die plus Fight and armour. An enhanced attack rolls three and drops the lowest. An enhanced defence rolls two.
    asks: |
      how does (combat|close combat|melee|fighting|an attack) work
      what (is|does) (an enhanced attack|enhanced defence|enhancing|armour) [do|mean]
  wounds:
    answer: Winning by 1 stuns, by 2 or 3 is a light wound, by 4 or 5 grievous, and by 6 or more critical. Light counts 1 and grievous 2, and a figure is out at 3.
    asks: |
      (how do wounds work|how many wounds can a figure take|do wounds stack|what are the wound levels)
      what (is|counts as|do I need for) a (grievous|light|critical) wound
  turn:
    answer: A turn has five phases, which are Priority, Move, Combat, Action and End. Priority is a roll-off with one die each.
    asks: |
      (what are the phases [of a turn]|what's the turn order|how does a turn go|how does priority work|what comes after the move phase)
  blinds:
    answer: Rooms are blinded, so the attacker cannot see in. A ninja who enters lifts the blind, and the defender may lift one at any time. Anyone awake inside notices the ninja at once.
    asks: |
      (how do blinds work|what does blinded mean|when is a room revealed|when can the defender unblind a room|can I look into a room)
  points:
    answer: With points on, a successful mission gives the attacker 6 points, and each ninja killed gives the defender 1. So a draw is possible.
    asks: |
      how (do|does) (victory points|the points variant|scoring) work
      how many points (is|for) (a dead ninja|the assassination|killing the Daimyo|each ninja) [worth]
      can (it|the game) (be|end in) a draw
  caskets:
    answer: The defender may hide a weapon casket in each of two rooms, holding a yumi or a teppo. Emptying one takes a turn, and the teppo must also be loaded.
    asks: |
      (how do weapon caskets work|what is in a casket|how long does it take to open a casket|how many caskets are there|what is a teppo|what's a yumi)
  infiltrator:
    answer: Only five ninjas attack from outside, and one samurai is secretly the sixth. The defender controls him until he is awake and activated. Then the attacker may reveal him.
    asks: |
      (how does the infiltrator work|what is the infiltrator|when can I reveal the infiltrator|who controls the infiltrator|how many ninjas with the infiltrator)

chat: |
  (these|your) (miniatures|samurai|ninjas|buildings) (look great|are nicely painted|keep falling over)
  (that guard is|the Daimyo is|your samurai are) (useless|so lucky|a coward|doomed|going to regret this)
  (I bet|I think|I reckon) the Daimyo is (in the shrine|hiding upstairs|in the library)
  (I'm going to the kitchen for a drink|there's beer in the kitchen|the neighbours are making noise|I need a smoke)
  (I'm barely awake|my alarm goes at six|you're killing me|that was sneaky|pass me the tape measure)
  (measure that for me|is he in range|how far is that in inches|can he see my ninja|move my miniature)
  (which room should I try|what's the best way in|what would you do|who is the infiltrator)
  (last game|last time) (I killed the Daimyo on turn three|the alarm went off at once|we played at night)
  the (kitchen|garden) (is quiet|was quiet|is silent|is empty|looks dark|is lovely)
  (ninja two|the Daimyo|the captain|that guard) (is the best|is in trouble|is going to die|will get away|has no chance|is a light sleeper)
  (I|we) (hate|love|can't stand) (the blowpipe|the captain|smoke|that guard|the alarm)
  it's (dark|cold|getting late) (in here|outside)
