# Ninjas Ninjas Ninjas!, in players' own words. docs/developers/understanding.md gives the format.
samples:
  role: [Goal, Enemy, Cheat, Stealth]
  invented: [Stealth]

texts:
  title: [Gadget, Weather, Rival, Magic, Smoke Bomb, Honour, Poison, Traitor, Disguise, Luck, Monster, Dark Secret]

stand_ins:
  who: [Alice, Bob, Carol]
  role: [Stealth] # any Role that a table invented

unmasked: [Goal, Enemy, Cheat]

people: [who]

words:
  times: {"120": [two minute], "180": [three minute], "300": [five minute], "600": [ten minute], "900": [fifteen minute], "30": [thirty second]}
  kind:
    point: [points, point star]
    front: [tags, tag in, switch, handover, hand off, Front call, Front change]
    down: [down call]
  role:
    enemy: [enemies]
    cheat: [cheater, cheats]
    goal: [goals]
  rule:
    stars: [star counting, star count, star tracking, scoring, exam score]
    roles: [Role]
    timer: [clock, time limit, countdown, timed, exam timer]
    swapping: [Role swap, Role swaps, swap Roles, swapping Roles, swaps, Role switching]
    five_stars: [five star, five star limit, five stars rule, forced tag, forced tagging, must tag rule]

synonyms: |
  exam game mission test session round
  shout call yell say said
  ninja player
  win won pass succeed beat
  down out empty
  lead leader leading charge
  warn warning alert

asides:
  cancel: (?:said|saying|say|meant) .*

calls:
  add_player: |
    {who} (is joining|joins|wants to join|would like to join|has joined|is playing too|is in too|will play as well) [us|the game|the team|in] [now|tonight]
    (add|bring in|deal in|count in|let in) {who} [as a player|to the game|to the team|to the exam]
    (bring|deal|count|let|put) {who} (in|into the game|back in)
    we (have|have got) (a fourth|another|one more|a fifth|a new|an extra) (player|ninja), {who}
    {who} (here|reporting in|is here|present|is here now)
    (I'm playing|I'm joining|I'll join|I want to join|I'll play|can I join) as {who}
    (Yellow is in|{who} is in|{who} is playing|new player, {who}|{who} wants to play|{who} wants in)
    {who} (has arrived|just arrived|just got here|has turned up|showed up|came late) [and wants to play|and is joining]
    {who} (is back|has come back|rejoins|is back in the game|is playing again|is sitting in|is jumping in)
    {who} (just walked in|has just come in|is here at last|made it) [and wants a go|and wants to join]
    (make room for|find a place for|we've got a latecomer,|we have a late arrival,|welcome) {who}
    (let|can) {who} (join|play) [us|the game]
    (add|we have|we've got|here's) (a|another|one more|a new|a fourth|a fifth) (player|ninja)
    (someone|somebody) [else|new] (is joining|wants to join|wants to play)
  team_size: |
    (there are|there's|there will be|it's|we are|we're) {size} (of us|players|ninjas|people) [playing] [tonight|today|now|this evening]
    (we have|we've got|we're playing with|we play with|set up for|make it|set it to) {size} (players|ninjas|people) [tonight|today|now]
    {size} (players|ninjas|of us|people) [are playing|playing] [tonight|today|now]
    (we are|we're|we're up to|we're down to|just the) {size} (tonight|today|of us|of us now)
    (it's|there's|there are|we are) (just|only) [the] {size} of us
    (it's|this is|make it) a {size} player (game|exam)
  add_role: |
    (add|create|make|invent|make up|set up|we want|we need|I'd like|we'd like|can we have) (a|a new|another|an extra|a custom) Role (called|named) {title} [for {who}]
    (add|create|make|invent) (a|the|a new|an) {title} Role [for {who}]
    (add|create|use) {title} as a [new|fourth] Role
    (new|add a new|add the|add|create the|add another) Role {title}
    (we have|there is|we've invented|we made up) a new Role [called] {title}
    (add|make) a [new] Role and call it {title}
    (give|make) {who} a [new] Role called {title}
    (add|create|make|invent) (a|a new|another) Role
  drop_role: |
    (drop|remove|delete|scrap|ditch|get rid of|forget|lose|retire|take out|take away) the {role} Role
    (drop|remove|delete|scrap|get rid of) the Role (called|named|of) {role}
    (we don't want|we don't need|we're not using|stop using|no more) [the] {role} Role [any more]
    (remove|drop|take) {role} (from|out of|off) the [list of] Roles
    {role} (is no longer|isn't) a Role [anymore]
    (drop|delete|retire) {role}
  set_warnings: |
    (warn|tell|alert|remind) (us|me) at {times} [and|and at|and again at] {times} [left|to go|remaining]
    (warn|tell|alert|remind) (us|me) at {times} (left|to go|remaining)
    (warn|tell|alert|remind) (us|me) when (there are|there is|we have|we've got|we're down to) {times} (left|to go|remaining) [and again at {times}|and at {times}]
    (let us know|give us a heads up|call out the time|give us a warning|give us warnings) (at|with) {times} [and {times}|and at {times}] (left|to go)
    (give us|we want|we only want|I want|just do|only give) [time] (warnings|a warning) at {times} [and {times}|and at {times}]
    (set|change|put|make) the [time|spoken] warnings (to|at|for) {times} [and {times}|{times} and {times}]
    give (us|me) a (heads up|shout|nudge|reminder) at {times} [and {times}]
    (I'd like|we'd like|can we have) (warnings|a warning) at {times} [and {times}|{times} and {times}]
    (give us|we want) a {times} warning [and a {times} warning]
    (warnings|only warn us|warn us only|warn me) at {times} [and {times}|and at {times}]
    (warn|tell) us at the {times} mark [and the {times} mark|and at the {times} mark]
    warn us {times} [and {times}] (before the end|from the end|before time runs out)
  add_warnings: |
    add (a|another|an extra|one more) warning (at|for) {times} [left]
    add a {times} warning
  no_warnings: |
    (turn off|switch off|stop|disable|cancel|skip|drop|get rid of|no more) [the|all the] [time|spoken] warnings
    (turn|switch) the [time] warnings off
    (don't warn us|stop warning us|we don't want any warnings|we don't need warnings) [about the time]
  place: |
    (do|use|we want) (the|a) custom (start|setup)
    we'll make up our own (place|setting) and (team|mission)
  front: |
    tag {who} [in]
    (tag in|tagging in|I'm tagging|I tag) {who}
    {who} (takes|take|is taking) (Front|the lead|over|charge|over as Front) [now]
    (pass|hand|give|throw) (Front|the lead) [over] to {who}
    (switch|change|swap) [the] Front [over] to {who}
    (over to|your turn|you're up) {who}
    {who}, (you're up|you take it from here|you're Front|you're in charge)
    (Red|Green) (tags|tagged|just tagged|hands over to|passes Front to) {who} [in]
    {who} (gets|got|was just) tagged in
    (switch|swap|change|over) to {who}
    {who} (to the Front|up Front|leads|take the lead|goes Front|is up|next|takes point)
    (tag|tagging|new Front is|Front goes to|Front to) {who}
    (make|put) {who} (the new Front|in charge|the leader)
    {who}('s turn|, you lead|, go|, take it| steps up| takes the Front| is tagged in| becomes Front| has the lead now)
    (I'm|I am) (tagging|passing to|handing over to) {who}
    (change|swap|switch) (Front|leader), {who}
    {who:_} (tags|tags in|passes to|hands Front to) {who}
  point: |
    (give|award|throw|add) (a|one) point [to Front|for that|to the team]
    (that's|that deserves|that is worth|that earns) a point
    point (for that|to Front|for style|star)
    I (throw|am throwing|give) [Front] a (point star|point|star)
    (count|log|record|mark) a point
    (you missed|you didn't hear|you didn't count) (a|my|that) point
    {by} (throws|threw|gives|awards|tosses|calls|shouts) (a point|a star|a point star|Front a point|one to Front)
    (a point|point star|a star|one star) (from|by|thrown by) {by}
    {by} [says] Point
    (throw a star|star for Front|star thrown|that was cool, have a point|one point|award a star)
    (star|point) from {by}
    {by} (throws a star|throws one|threw a star|gives a star|scores a point|gets a point|throws a shuriken) [to Front]
    {by} (throws|gives|tosses) (a star|a point|one) (to|at) {who:_}
    (nice one|good one|that was awesome), (point|have a star)
    (one|a) (point|star) (to|for) Front
    (add|give) a (star|point)
    (star|point|a star|a point) (for|to) {who:_}
    give {who:_} a point
  problem: |
    (throw|I throw|add|count) a problem [star]
    I (have|am introducing|bring in) a problem [for Front]
    {by} (throws|introduces|calls|adds|brings in) a problem [star]
    (a problem|problem star) (from|by) {by}
    (problem star|new problem|here's a problem|I've got a problem)
    {by} (throws|adds|calls|gives Front) a Problem
    (Problem|that's a Problem|count that as a Problem|one Problem)
  goal: |
    (throw|I throw|count|log|that's) a Goal [star|call]
    I'm calling Goal
    (Goal star|new Goal|the Goal changes|I'm changing the Goal|{by} calls Goal|{by} throws a Goal star)
    ({by} (changes|adds|sets|throws) (the|a new|a) Goal|Goal (from|by) {by})
  enemy: |
    (throw|I throw|count|log|that's) an Enemy [star|call]
    I'm calling Enemy
    (Enemy star|new Enemy|an Enemy appears|I bring in an Enemy|{by} calls Enemy|{by} throws an Enemy star)
    ({by} (adds|introduces|brings in|throws) an Enemy|Enemy (from|by) {by})
  cheat: |
    (throw|I throw|count|log|that's) a Cheat [star|call]
    I'm calling Cheat
    (Cheat star|here's a twist|I add a twist|{by} calls Cheat|{by} throws a Cheat star)
    ({by} (adds a twist|cheats|throws a Cheat)|Cheat (from|by) {by})
  role_call: |
    (throw|I throw|count|log) a {role} (star|call)
    (I'm calling {role}|{role} star|you missed my {role} call)
    {who:_} (calls|shouts|throws) {role}
  down: |
    (I'm|I am) down
    (call|mark|count) [a] Ninja Down
  start: |
    (start|begin|kick off|launch) (the|our) (exam|game|mission|test) [now]
    we're (ready|all set|good to go) [to start|to go|to begin|to play]
    (get going|get started|kick it off|go|kick things off|get this started|start playing|start us off)
    (skip|forget|never mind) the roll call [and] [just] (start|begin|go)
    everyone is (here|ready), (start|begin|go)
    start the (clock|timer), we're (starting|beginning|ready)
    (game on|here we go|off we go|begin now)
    (quick start|use the quickstart|start the mission|begin the exam with the default team|start the clock|start the timer)
    (begin|start|go|play|start the game|start a game|start the exam|get on with it|do this|we're ready)
  level: |
    (set|change|switch|put|move) [it|us|the game|the level] (to|on) (level|game) {level}
    (we're on|this is|we're playing|we want|play|do|use|try|make it) (level|game|game number) {level}
    (use|play with|play by|go with) the (game|level) {level} rules
    (go|move|bump it|step|take it) (up|down|back) to (level|game) {level}
    (set|change) the (level|difficulty|game number) to {level}
    (it's|this is) our (game|level) {level}
    (this is|it's) our {level:nth} (game|time playing)
    use the rules (for|from|of) (game {level}|the {level:nth} game)
    (our|the) {level:nth} (game|exam)
    (level|game) {level} [rules|now|this time]
    (we're at|we've reached|up to) (game|level) {level}
    (next is|we're doing|skip to|jump to|start at|start with) (game|level) {level}
  level level=1: |
    (use|play|give us) the (beginner|easiest|simplest|basic) (rules|level|game)
  minutes: |
    (make|set) (the exam|the game|the mission|this exam|it|the clock|the timer|the time limit) [to] {length} [long]
    (we want|do|play|we'll play|give us) a {length} (exam|game|mission|time limit)
    (change|put|reset) the (exam timer|exam clock|clock|time limit|exam length|game timer) (to|at) {length}
    the (exam|game|time limit) (should be|should last|is|will last|lasts) {length}
    put {length} on the clock
    we (only have|only want|have time for) {length} [for this exam|for the game|tonight]
    (play for|shorten the exam to|cut the game down to) {length}
    {length} (on the clock|for the exam|this time|time limit)
    (set|make) the (exam|game|mission) (for|last|to) {length}
    (a {length} game|{length} exam|time limit {length}|exam length {length})
    (make it|we have|we've only got|we've got) {length} [tonight|today]
    (set|put) the (time|clock|exam) (for|at) {length}
  add_minutes: |
    (add|put|tack|stick|throw) [on] {length:more} [on|to|onto] [the clock|the timer|the exam]
    (give us|we need|we want|can we have|can we get|we could use) {length:more}
    {length:more} [on the clock|to finish]
    (extend|lengthen|stretch|increase) (the exam|the timer|the clock|it|the game|our time) by {length}
    add {length} [to the clock|to the timer|to our time|on]
    (bump|push) the (clock|timer) (up|back) [by] {length}
    we're (running out of time|nearly there), (give us|add) {length:more}
    (we need|give us|add) [some] (more|extra) time
    (add|give us) {length} (more|extra)
    (extend|extend it|extend the time) [by] {length}
    (give|get) (the exam|the game|the clock|us) {length:more}
    (put|add) {length} back [on the clock]
    (add|put) {length} (to|on) the (exam|game) (timer|clock)
  cut_minutes: |
    (take|knock|cut|shave|remove|subtract) {length} (off|from) (the clock|the exam|our time|the game)
    (shorten|reduce|cut) (the exam|the clock|the game|our time) by {length}
    (take away|take off|lose|subtract|dock us) {length}
    (knock|take|shave) {length} off
    (take|remove) {length} (off|from) the (exam|game) (timer|clock)
  restart_clock: |
    (restart|reset|rewind) the (exam clock|clock|exam timer|timer|countdown) [to the start|from the top]
    start the (clock|timer) (over|again from the beginning)
  switch switch=off: |
    (turn|switch|shut) (off the {rule}|the {rule} off)
    (disable|drop|remove|ditch|skip|lose|get rid of|forget about|kill) [the] {rule} [for this game|this time]
    (play|we'll play|go|do this one) without [the|a] {rule}
    (we don't want|we don't need|don't use|we're not using|we aren't playing with) [the|a] {rule} [today|this game]
    no {rule} [this game|this time|for us|today]
    (stop|quit) (using|enforcing) the {rule}
    (I|we) don't want to (play with|play against|have|bother with) [the|a] {rule}
    (leave|take|keep|cut) the {rule} out
    {rule} (disabled|not needed|is off)
    (no|without|without the|lose the) {rule}
    (cancel|turn off|stop using) the exam {rule}
    no {rule} (today|tonight)
    no more {rule}
    (skip|drop|forget) the {rule}
  switch switch=off rule=stars: |
    (don't|stop|no need to) (count|track|keep track of) [the|our] stars
  switch switch=on: |
    (turn|switch|put) (on the {rule}|the {rule} [back] on)
    (enable|activate|use|bring in|bring back|include|add) [the] {rule} [for this game|this time]
    (play|we'll play|we want to play|do this one) with [the|a] {rule}
    we (want|would like|are using) [the] {rule} [on|this game]
    (switch|turn) {rule} on [for this game]
    (we're playing with|with|we'll use|add in) {rule}
  switch switch=on rule=stars: |
    (start counting|count|keep track of|start tracking) [the|our] stars [from now on]
  assign: |
    (make|set) {who} [the|to|as] {role}
    {who} (takes|gets|has|plays|will be|is playing|wants|should be|is going to be|will take) [the] {role} [Role] [this time]
    (give|assign|hand) [the] {role} [Role] to {who}
    (give|assign) {who} [the] {role} [Role]
    (change|switch|set) {who}'s Role to {role}
    {role} (goes to|is|is played by|belongs to) {who}
    {who}'s [Role is] {role} [now]
    put {who} on {role}
    (let|have) {who} (have|take|be|play) [the] {role} [Role]
    (hand|pass|move) the {role} Role [over] to {who}
    (I'll be|I'll take|I am|I'm playing|make me) [the] {role}
    I (will play|play|want|take|have|get) [the] {role} [Role]
    (put|mark) {who} down as [the] {role}
    {who} (is the|is our|is now|becomes|can be|picks|does) {role}
    {who} (is|takes|plays) {role} (this|for this) game
  set_front: |
    (actually|no|wrong), {who} is [the|in] Front [now|right now]
    {who} (should be|is supposed to be|is really|is actually|is still|is meant to be) [in] Front
    {who} is Front, not (Red|Green)
    it's {who} (who is|that's) [in] Front, not Red
    (Red|Blue) isn't Front, {who} is
    (Front is|Front should be|the Front is actually|the leader is) {who}
    (make|set|put|mark) {who} [as|in] Front [without a star|with no throw]
    (fix|correct|set|move) [the] Front to {who}
    you've got the wrong Front, it's {who}
    {who} (starts|begins|will start|goes first) (as|in) Front
    (start with|we have) {who} (in|as) Front
    (Front is|our Front is|we start with) {who}
    {who} (is the Front|has Front|is in Front now)
    (let|have) {who} (start|begin) (in|as) Front
    {who} is [the] Front now[, not Red]
    {who} (goes first|starts|is first)
  that_was: |
    (that|the last|that last) (one|star|point|throw|call) (was|came from|was from|was thrown by|belongs to) {who}
    {who} (threw|said|called|shouted) (that|that one|the last one|that star|that point|it|the last star)
    (it|that) was {who} [who threw it|who said that|that threw it], not (Red|Green)
    (that|it) wasn't (Red|Blue|me), (it|that) was {who}
    (credit|give|count) (that|the last) (one|star|throw|point) (to|for) {who} [instead]
    (wrong person|wrong ninja|no), (it|that) was {who}
    that (point|star|throw) was {who}'s [not Green's]
    (credit {who} for that|{who} gets the credit for that)
    (that was me|I threw that one|that one was mine|that point was mine)
    (that was|it was|that one was) {who}, not {who:_}
    {who} (gets|should get) (that|the last) (one|star|point)
    (that|the last) ({role:_}|{kind:_}) (was|came from) {who}['s]
  cancel: |
    (cancel|scratch|strike|remove|delete|ignore|take back|forget|erase|drop|void|take away|get rid of) (that|the|the last|that last) {kind} [call|star]
    (cancel|scratch|strike|remove|ignore|take back|forget|throw out) (that|the last|that last) {role} [call|star|shout]
    (that|the last) ({kind}|{role}) (doesn't count|shouldn't count|was a mistake|wasn't real|was an accident)
    (nobody|no one) (said|called|shouted) ({kind}|{role})
    (that wasn't|that was not) (a|an) [real] ({kind}|{role}) [call] [we were just talking]
    don't count (that|the last) ({kind}|{role})
    (that wasn't a|that wasn't an|it wasn't a|that was not a|nobody called|nobody actually said) {role}
    I didn't mean (that|to say|to call) ({kind}|{role})
    (that|the last) ({kind}|{role}) (shouldn't have counted|never happened|didn't happen|was just part of the story)
    (that|it) (wasn't|was not) (a|an) ({kind}|{role}), (I|he|she) (said|was saying|just said) (joint|go|cheap)
    (undo|take back|remove|scratch) (the|that|my) [last] ({kind}|{role})
    (no|false|accidental) ({kind}|{role})
    take back (that|the last|my|the) ({kind}|{role})
    take (that|the last|my) ({kind}|{role}) back
  set_stars: |
    {who} (should have|actually has|only has|really has|has got|is on|is at|is holding|is down to|is up to) {count} [stars] [left|now]
    (set|put|change|correct|fix) {who} (to|at|on) {count} stars
    (set|change|correct|fix|make) {who}'s (stars|star count|count) [to] {count}
    {who} has {count} [stars], not (two|four)
    (the count is wrong|that's wrong|correction), {who} has {count}
    {who}'s got {count} [stars]
    (I have|I've got|I only have|I should have) {count} stars
    {count} stars for {who}
    {who} (has|is on|is at|has only) {count} [stars] [left]
    {who} should (be on|be at|have) {count}
  set_stars count=0: |
    {who} (is out of|has run out of|is all out of|doesn't have any|hasn't got any) stars
    {who} has (none|nothing|no stars) left
    {who} (is down|is out|went down|has run out|is empty|threw her last star)
    Ninja Down (for|on) {who}
    {who} (is out of stars|has no more stars|ran out|ran out of stars|is Ninja Down|has zero)
    {who}[,] Ninja Down
    (mark|put) {who} [as] down
  set_stars count=1: |
    {who} (is|'s) (down to|on) (his|her|their) last star
  set_all_stars: |
    [the] (stars|star counts|counts) (are|should be) {stars} {stars} [and] {stars}
    (set|fix|correct|make) [all] the (stars|counts) [to] {stars} {stars} [and] {stars}
    (we have|we're at|we're on) {stars} {stars} and {stars} [stars]
    [it's|the stars are] Red {stars} Blue {stars} [and] Green {stars}
    Red has {stars} [stars] Blue has {stars} and Green has {stars}
  set_thrown: |
    {who} (has thrown|threw|actually threw|has really thrown) {count} [stars] (so far|in total|altogether|in all)
    (set|change|correct|fix|make) {who}'s (score|throws|tally|thrown count|total) [to] {count}
    {who}'s (score|tally|total) (is|should be) {count}
    {who} (scored|should be on a score of) {count}
    (put|mark) {who} down for {count} (throws|thrown)
    {who} has [actually] thrown {count}
  we_passed: |
    we (did it|won|made it|have passed|finished the mission|completed the mission|beat the exam|got him)
    (the mission|mission) [is] (accomplished|complete|done|over|a success)
    (mark|count|record|call) (it|that|the exam|this) [as] (a pass|passed|a win)
    we (actually|did|really) (passed|pass|finished) [in time|before the timer ran out]
    (end|finish) the exam, we (passed|won)
    that's a pass
    (we killed the target|the lord is dead, we win|exam passed|we pass|we've won|game over, we won|mission success)
    (we pulled it off|we win|we succeeded|the mission is finished|we're done, we passed|we killed the lord|we finished|call it a pass|the exam is passed|victory)
  reopen: |
    (we're|we are) still (playing|going|in the exam|in the middle of it|on the mission) [here]
    (we're not|we aren't|we are not) (done|finished|through) [yet]
    (we haven't|we have not|we didn't) (finished|finish|passed|pass) [yet]
    (the exam|the game|the mission|it) (isn't|is not) (over|finished|done) [yet]
    (reopen|open up|go back into) the exam
    (still playing|not over yet|the exam is still on)
  leave: |
    {who} (is leaving|has to leave|needs to leave|dropped out|is dropping out|quits|left|has quit) [the game|the exam|us] [now|early]
    {who} (has to go|has got to go|needs to go|must go|is going|has gone|went|is heading|is off|has to head) home [now|early]
    {who} (has to go|has got to go|needs to go|has to run|is heading out|is going to bed|is calling it a night|is done for tonight|is sitting this one out)
    (take|remove|drop) {who} (out of|from) the (exam|game|team)
    {who} (isn't|is not) playing (any more|anymore|tonight)
    {who} (can't stay|is no longer playing|is out of the game|is gone for the night|is out for the rest of the evening|has to catch a train|won't be playing any more)
    (carry on|go on|play on|continue|we'll play|keep going) without {who}
    (I have to go home|I'm leaving|I need to leave|I've got to go|count me out)
  roles: |
    who (has|is playing|got|is on) (which|what) Role
    (what are|remind us of|tell us|list|read out|go over) (the|our|everyone's|everybody's) Roles [again]
    (what|which) Role (does everyone have|is everybody|do we each have)
    who (is|has|is playing|plays|holds) [the] {role:_} [Role] [again|right now]
    (what|which) Role (is|does) {who:_} [have|playing]
    what is ({who:_}'s|my) Role [again]
    (which Role am I|what Role do I have|who is what|which one of us is Goal)
    who (has|is|got|took|has got|is our) (Goal|Enemy|Cheat)
    whose Role is (Goal|Enemy|Cheat)
  explain: |
    what (is|does) [the] {role} [Role] (supposed to do|for|about|mean|do again)
    (explain|describe|tell me about|remind me about) [the] {role} [Role]
    how (does|do I play) [the] {role} [Role] [work]
    when (does|should|can) [the] {role} [player] (throw|give|award|shout) [a star|a point|points|stars]
    I'm {role}, what (do I do|is my job|do I throw for)
    what (does|can) {role} (give points for|throw stars for|reward|introduce|bring in)
    what is {role}'s job
    remind me what {role} does
  score: |
    (what's|tell us|give us|read out) (the|our) [team|current|total] score [so far]
    how many (stars have we thrown|points do we have|throws have we made) [so far|in total|altogether]
    what's our (total|tally)
    (what's the total|total score|team score|how did we score|how many stars [have been] thrown|what's everyone's score|final score)
  set_stars count=+: |
    (give|add) {who} (a|one more|another|{amount} more) (star|stars)
    {who} (gains|gets|should have|needs) (an extra star|one more star|{amount} more stars)
    (give|add) (a|one|{amount}) (star|stars) [back] to {who}
    give {who} (a|her|his) star back
  set_stars count=-: |
    (take|remove) (a star|{amount} stars) (from|off|away from) {who}
    {who} (loses a star|lost {amount} stars|has one star too many)
    take a star (from|off) {who}
  pause: |
    (pause|stop) the (exam|game) (timer|clock)
  resume: |
    (resume|unpause) the (exam|game) (timer|clock)
  time: |
    how (long|much time) is left on the (exam|game) (timer|clock)

questions:
  front: |
    who is [the|in|our] Front [now|right now|at the moment|again|currently]
    (who is|which ninja is) (leading|in charge|the leader|up|in the lead|narrating) [now]
    whose (turn|go) is it
    (is|am) ({who:_}|I) [still] [in] Front
    (remind me|tell me|I forgot) who is Front
    who (has|has got|do you have as) (Front|the lead)
    who do we throw [stars] to now
    (who leads|who's the Front|who's up front|current Front|who is in the Front)
  stars: |
    how many stars (does|has) {who} (have|got) [left|now]
    how many stars (do I have|have I got) [left]
    how many stars (does everyone have|do we each have|does each of us have|has everybody got|does Front have)
    (what's|what are|give me|read out) (the|{who}'s|my) (star count|star counts|stars)
    (does|has) {who} (have|got) any stars [left]
    how many is {who} (holding|on)
    who has (the most|the fewest|how many) stars
    (star count|stars check|count the stars for us)
    how many stars (has|for|is on|left for) {who}
    ({who}'s stars|stars left|how many stars|how many stars are left)
    (how many does (Front|{who}) have|who has what|how are the stars|star check|what are the stars|how many have I got)
  thrown: |
    how many [stars] (has|did) {who} (thrown|throw) [so far]
    (what's|tell me) ({who}'s|my) [own|individual|personal] (score|tally)
    how many [stars] have I thrown
    who (has thrown|threw) the (most|least|fewest) [stars]
    who (is winning|has the top score|is ahead)
    how many (throws|stars thrown) (for|by) {who}
    (who's winning|who is in first place|who won|who scored the most|who's losing|what did {who} score)
  down: |
    (is anyone|is anybody|who is|is {who:_}) (down|out of stars|out)
    (who has no|has anyone run out of) stars
  must_tag: |
    does (Front|{who:_}) (have|need) to tag [now|yet|out]
    (do I have|do we need) to (tag|switch) (now|yet)
  level: |
    (what|which) (level|game|game number) (is this|are we on|are we playing|is it)
    which rules are (on|in play|we using|switched on)
    (is|are) (Role swapping|the timer|Roles) (on|off|in play) [in this game]
  outcome: |
    (did|have) we (pass|passed|win|won|fail|failed) [the exam]
    (is the exam over|how did we do|what was the result|has the exam started)
  warnings: |
    (when|at what times) (will|do) you warn us
    (what are the warnings|which warnings are set|when is the next warning|what warnings do we get)
  players: |
    who is (playing|in the exam|in the team|still in the game) [now|tonight]
    how many (of us are playing|ninjas are in this exam|players do you have)
  pace: |
    how (fast|quickly) are we throwing [stars]
    (how many stars a minute|what's our pace|what's our rate of stars per minute)
  mission: |
    what (is|was) the (default|standard) mission
    (who are we supposed to kill|where is the game set|can we kill the guards|can we hurt the servants|what's the setting)
    (what are we doing|what's our objective|who is the target|where are we|what are we supposed to do)

rules:
  aim:
    answer: Three ninjas take their final exam as a team. Finish the mission in style, and throw as many stars as you can, as fast as you can.
    asks: |
      what is the (goal|point|aim|object) of (the|this) game
      (what is this game about|how do we win|what are we trying to do|how do you win the exam)
  front:
    answer: Front is the team's leader, who decides and describes what the team does. All stars are thrown to Front. Red starts as Front, and it should change often.
    asks: |
      what (does Front do|is Front|does Front mean|does being Front mean|is Front's job)
      (explain Front|how does Front work|what do I do as Front|what can Front do)
      who (starts|begins) (as|in) Front
      who (goes first|is Front at the start)
  tagging:
    answer: Front shouts another ninja's colour and then Front, as in Blue, Front. From game 2 the old Front throws the new Front one star.
    asks: |
      how do (I|we|you) (tag someone in|change Front|switch Front|pass the lead|hand over|tag)
      (does|do I pay for) tagging [someone in] [cost a star|cost anything]
      what happens (when|if) (I|you|Front) (tag|tags) [someone in]
      (what do I shout to change who leads|when should Front change|how does tagging work)
      do I throw a star when (I tag|Front changes)
  five_stars:
    answer: Front with five or more stars must tag in a new Front at once. That holds from game 2.
    asks: |
      (what is|explain) the five star rule
      what (happens|if) [when|if] Front (has|gets|reaches|gets to) (five|too many|six) stars
      when (does|must|do) (Front|I) (have to|need to) (tag|switch|hand over) [out|someone]
      how many stars (can Front hold|before Front has to tag|until I must tag|force a tag)
      is there a (limit|maximum) (on|to) (Front's stars|the stars Front can have)
      (what happens at five stars|when does Front change|what's the star limit)
  stars:
    answer: Each ninja starts with three stars. When you throw one you lose it, Front gains it, and you score one. Holding stars is worth nothing.
    asks: |
      how many stars (do we|does each ninja|does everyone|do you) (start|begin) with
      (how do stars work|what are stars for|explain the stars|what happens when I throw a star)
      (is it good to keep stars|does having stars matter|should I save my stars)
      how many stars does each player get [at the start]
  throwing:
    answer: Stars always go to Front, with a shout. Throw one to give a Point or to bring in a problem. Front cannot throw those, and throws a star only to tag in a new Front.
    asks: |
      (can|may|does) Front (throw|give|award) (a star|stars|points|a point|problems)
      (when|how|why) do (I|we|you) throw (a star|stars)
      who do (I|you) throw (stars|a star|my star) (to|at)
      can I (throw a star|call Point|shout Point|use my Role) (as|while I am|when I'm) Front
      can I (shout without throwing|throw a star to someone who isn't Front)
  down:
    answer: When you run out of stars, whisper Ninja Down. You cannot throw until you are tagged in as Front. From game 10, Front must tag you at once, and you swap Roles.
    asks: |
      what (happens|do I do|do you say) (when|if) (I|you|someone) (run|runs) out of stars
      what (is|does) Ninja Down [mean]
      (can I throw with no stars|how do I get stars back|what if I have no stars left)
      when do (I|you) (say|whisper) Ninja Down
  point:
    answer: Shout Point and throw Front a star when the team does something cool and ninja-like. From game 3, only for what your own Role rewards.
    asks: |
      what (is|are) (a point star|point stars|a Point|Points) [for]
      when (do|should|can) (I|we) (shout|say|call|give|award) [a] Point
      (what earns a Point|how do Points work|do I have to explain a Point)
  problem:
    answer: In games 1 and 2, shout Problem, throw Front a star, and describe a boss, a trap, a twist or a new goal. From game 3, you shout your Role's name instead.
    asks: |
      what (is|are) (a problem star|problem stars|a Problem)
      (when|how) (do|can) (I|we) (shout|call|introduce|throw) [a] Problem
      (do we still say Problem|what's the difference between a Point and a Problem)
  roles:
    answer: From game 3, Front gives each player a Role. Goal changes the mission, Enemy brings in foes, and Cheat springs twists. You throw stars only for your own Role.
    asks: |
      (how do Roles work|explain the Roles|what are Roles for|what is a Role|what Roles are there)
      (who|how do we) (assigns|picks|choose|hand out) [the] Roles
      (when|in which game) (do|are) Roles (start|come in|added|introduced)
      what are the three Roles
  swapping:
    answer: From game 10, Front must tag a downed ninja at once, and the two swap Roles for the rest of the game. Before game 10 you keep your Role.
    asks: |
      (how does|what is|explain) Role swapping [work]
      when (do|can) (we|you) (swap|switch|change|trade) Roles
      (what changes in game ten|do I keep my Role all game|what happens when Front tags a downed ninja)
  scoring:
    answer: Your score is the number of stars that you threw, one for each. The team's score is the sum of them all. Game 1 is only pass or fail.
    asks: |
      how (does scoring work|is the score worked out|do we score|is the exam graded|is the team score calculated)
      (what counts towards the score|how do I get a high score|what is a throw worth|do leftover stars count)
  passing:
    answer: When the mission is done, shout Pass, and the exam is won. Goal shouts it, or Front in games 1 and 2.
    asks: |
      who (shouts|says|calls|gets to call|can yell) Pass
      how (does the (game|exam) end|do we pass [the exam]|do we finish)
      (when do we shout Pass|what do we do when the mission is done|what does Pass mean|when is the game over)
  timer:
    answer: From game 6 the exam has a timer of 30 minutes, or any length that you pick, usually 5 to 30. If it runs out before you pass, you fail.
    asks: |
      what happens (when|if) (the timer|time|the clock) (runs out|is up|hits zero)
      how long (is|does) (a|the) (normal|standard|usual) (game|exam) [last]
      how long (does a game take|is a game supposed to last|should the timer be)
      (can we fail|how do we lose|how do you fail the exam|which game adds the timer|is there a time limit)
  levels:
    answer: Game 1 has no counting. Game 2 counts stars, game 3 adds Roles, game 6 adds the timer, game 8 brings hand signals, and game 10 adds Role swapping.
    asks: |
      what (changes|is new|is different|gets added) (in|at) (game|level) (two|three|six|four)
      (what are the levels|how does the progression work|what do the game numbers mean|which level should we start at)
  signals:
    answer: From game 8 you may make up hand signals to replace the shouts. Press your buttons, so that I can keep score.
    asks: |
      (what are|when do we use|how about|can we use) [the] hand signals
      (do we have to shout|can we play without yelling|what changes in game eight)
  starting:
    answer: One player shouts Red, one Blue and one Green, and play begins, with Red as Front. For a custom start, shout Place, then Team, and the slowest picks the Mission.
    asks: |
      how (do we|do you) (start|begin|set up) [the game|an exam]
      (what is|how does) the (roll call|custom start|quick start) [work]
      what do (we|I) (shout|say) to (start|begin)
  team:
    answer: Red is stealthy and silent, with knives and darts. Blue is tall, fast, a good liar and a master of the bow. Green is a strong tactical genius, with a long katana.
    asks: |
      (what is|tell me about|describe) {who:_} (like|good at|as a character)
      (what weapon does {who:_} use|who are the three ninjas|who uses the bow|describe the characters)
      who am I (if I'm|as|when I play) {who:_}
      (who is|what is|tell me about|describe) {who:_}
      what (does|do) ({who:_}|I) (carry|fight with|use|look like)
  players:
    answer: It is made for three players, and works with two to five. Each extra player takes Yellow or Purple, and a Role that you invent. Anyone can join or leave at any time.
    asks: |
      how many (players|people) (can play|do we need|is it for)
      can (we play with|it take) (four|five|two|more) [players|people]
  yes_front:
    answer: When Front gives you an order, answer Yes, Front, or say in a few words what you do. It throws no star.
    asks: |
      what do I (say|do) when Front (gives me an order|tells me to do something)
      (what does Yes Front mean|what do I do when I'm not Front)

chat: |
  (Red|Blue) (sneaks|creeps|climbs|jumps|leaps) (over|along|onto|past) the (wall|roof|moat|guards)
  Green (draws her katana|cuts down the guard|runs to the well|hides in the shadows)
  (Blue|Green) is (so|really|pretty) (good|bad|slow|cool) at this
  (Red|Blue) (always hogs|loves being|is a terrible) Front
  (good point|that's not the point|what's the point|I see your point|you have a point)
  (the enemy is|there are guards) (everywhere|at the front gate|behind us)
  (the front door is locked|we go round the front|the stars are out tonight)
  (no problem|that's a problem for later|that's cheating|don't cheat)
  (we are never going to pass|I hope we pass|we'll probably fail|we almost passed last time)
  (last week|yesterday|last time) (Red threw twenty stars|we played game three|Blue was Goal|we had ten minutes)
  (would be proud of us|taught us well|told us never to be seen|is watching from the roof)
  pass (the chips|me a drink|the salt)
  (Red|Blue) (isn't|is not|was never) (Front|in Front|Goal)
  (Red|Green|Yellow) (joins the fight|joins the guards for tea|leaves the room|leaves a trail of blood|left the door open|goes over the wall|has to go through the window)
  (Red|Green) (is home|is home free|feels at home|is nearly home)
  (Red|Blue|Yellow) (sets|makes|puts down|takes on|gets into|is in|is caught in|springs|walks into|has a plan for|plays) a Stealth
  (Red|Green) (sets|makes|springs|finds|disarms) (a|the|another) Stealth [for the guards]
  (it's a Stealth mission|Blue is good at Stealth|so much for Stealth)
  (there are|I count|we see) (five|four|two) (guards|of them|samurai on the roof)
  (the guard warns the lord|nobody warned us|that was a warning shot|Blue drops the rope|what a role model)
  (it's a new game to me|that's a whole new level)
  (Red|Blue|Green) (has a point|has a good point|makes a good point|got the point|is missing the point|has a problem with that|has a goal in life)
  (Red|Blue|Green) is (a cheat|such a star|a star|the enemy of fun|in the way|on fire)
  (Red|Blue) (threw up|throws like a child|is up for it|goes on and on|takes ages|has it easy)
  (Red|Blue|Green) was (Front|in Front|Goal|great|the leader)
  (Red|Blue|Green) is (in front of|behind|next to) (me|us|the gate)
