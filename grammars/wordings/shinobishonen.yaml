# Shinobishonen, in players' own words. docs/developers/understanding.md gives the format.
samples:
  story: [winter garden, story one, story two, the long night]

stand_ins:
  who: [Alice, Bob]
  hour: [horse]
  story: [story one]

people: [who]

texts:
  line: [quiet as falling snow, trained in poisons, a scar from the siege, never forgets a face, sworn to his father, master of disguise, loves poetry, expert swordsman, born in a fishing village, a gifted liar, fears deep water, the best archer in the province, cold and patient, knows every secret passage]
  title: [Autumn Leaves, the fall of the house, Blood and Plum Blossom, embers, a river at night]

words:
  who:
    moon: [ninja, spy, spymaster, master of spies, Moons]
    sun: [lord, feudal lord, Suns]
  domain:
    body: [physical, bodily, physically]
    heart: [emotional, emotionally, feelings]
    mind: [mental, mentally, wits]
  aspect:
    strength: [strong, power, attack, attacks, strikes, offence, offense, affect, affects]
    resilience: [resilient, resistance, resist, resists, resisting, defence, defense, defend, defends, toughness, withstand, withstands, endure]
  trouble:
    turmoil: [unrest, chaos]
  hour:
    hare: [Rabbit, sunrise, dawn]
    serpent: [Snake]
    horse: [noon, midday]
    ram: [Sheep, Goat]
    cock: [sunset, dusk]
    boar: [Pig]
    rat: [midnight]
  lines:
    1: [one of his lines, an extra line, another line, a written line]
  value:
    "1'0": [one triangle]
    "1'1": [one and one, one triangle and one line, one triangle and a line, one triangle one line]
    "1'2": [one and two, one triangle and two lines, one triangle two lines]
    "2'0": [two triangles]
    "2'1": [two and one, two triangles and one line, two triangles and a line, two triangles one line]
    "2'2": [two and two, two triangles and two lines, two triangles two lines]
    "3'0": [three triangles]
    "3'1": [three and one, three triangles and one line, three triangles and a line, three triangles one line]
    "3'2": [three and two, three triangles and two lines, three triangles two lines]
    "4'0": [four triangles]
    "4'1": [four and one, four triangles and one line, four triangles and a line, four triangles one line]
    "4'2": [four and two, four triangles and two lines, four triangles two lines]
    "5'0": [five triangles, the maximum, max]

patterns:
  lines:
    "1": (?:his|the|that|her) (?!(?:\w+ )*?(?:body|heart|mind|strength|resilience|and|two|three|plus|with) )(?:\w+ ){1,6}line

synonyms: |
  hour scene
  grow rise increase worsen escalate rose grew
  seize claim grab take
  story tale
  blow wound strike attack

asides:
  test: (?:against|withstand|resist|endure) (?:an?|the) \w+

calls:
  test: |
    (roll|test|check|roll for|do a test of|make a roll for|roll the caltrops for) [the] {who}'s {domain} {aspect}
    (roll|test|roll for) [the] {aspect} of [the] {who}'s {domain}
    [the] {who} (tests|rolls|is testing|needs to test|tries|makes a test of|has to roll) [his] {domain} {aspect}
    [the] {who} (tests|rolls|uses) the {aspect} of his {domain}
    {domain} {aspect} (test|roll|check) for [the] {who}
    (do|make|give me|I need) a {domain} {aspect} (test|roll|check) for [the] {who} [with {lines} lines]
    (test|roll) [the] {who}'s {domain} {aspect} (with|plus|adding|counting|using) {lines} [written] lines
    (test|roll) [the] {who}'s {domain} {aspect}, {lines} [of his] [written] lines (apply|count|help)
    [the] {who} (tries to|has to|must) {aspect} with his {domain} [roll it]
    (test|roll) [the] {who}'s {domain}
    (test|roll) (his|my) {domain} {aspect}
    see (if|whether|how) the {who}'s {domain} {aspect} holds [up]
    [the] {who} {domain} {aspect} [test], I (rolled|got) {faces} {faces} {faces} {faces} [and] {faces}
    (make|do) a test for the {who}
    [the] {who}'s {domain} {aspect}, roll [it]
    [the] {who} {aspect} (with|using) [his] {domain}
    (test|roll) {domain} {aspect} for [the] {who}
    {domain} (test|roll) for [the] {who}, {aspect}
    (test|roll|check) {domain} [{aspect}]
    (someone|an assassin|his wife|the general) (attacks|tries to hurt|tries to deceive|threatens) the {who}, (roll|test) {domain} {aspect}
    (roll|test) [the] {who}'s {domain} {aspect} against shame
    [the] {who} (has to|must|tries to|needs to) {aspect} (a blow|an attack|an insult|a trick|poison) (to|on|with) (the|his) {domain}
    (test|roll) [the] {who}'s {domain} {aspect}, (his master swordsman line|the poet line|his line about poisons) (applies|counts|helps)
    {domain} {aspect} for [the] {who}[, plus {lines} lines]
    [the] {who} {domain} {aspect}
    [the] {who} {aspect}, (roll|test) {domain}
    [the] {who} (rolls|tests) {domain}
  sting: |
    (roll|roll for|test|check|roll the caltrops for|roll against|do a roll for|throw the dice for) [the] {trouble}
    (sting|roll) [for] [the] {trouble} (this hour|now|again)
    (see|check|roll to see|find out) (if|whether) [the] {trouble} (grows|goes up|rises|increases|gets worse|escalates)
    [the] {trouble} (gets stung|is stung|roll|check|sting|might grow, roll it)
    (that calls for|time for|make|we need) a {trouble} (roll|sting|check)
    (the peasants are rioting|war is coming|they were seen together|people are gossiping), (roll|sting) [for] {trouble}
    (roll|sting) [for] {trouble}, (I|we) (rolled|got) {faces} {faces} {faces} {faces} [and] {faces}
    does [the] {trouble} (grow|go up|increase)
    ({trouble} roll|roll {trouble}|{trouble} check|{trouble} test|caltrops for {trouble}|sting the {trouble})
    (there's|that's|this is|that brings) [more] {trouble}, roll [for it|the caltrops]
    (sting|roll) both {trouble}
    (the servants saw them|there is gossip|rumours spread|the enemy marches|word gets out), (check|roll|sting) {trouble}
    (test|check|roll) {trouble}
  next_hour: |
    (move|go|skip|advance|carry) [on|ahead|forward] to the next (hour|scene)
    (advance|move on|end|finish|close|wrap up) (the|this) (hour|scene)
    (this|the|that) (scene|hour) is (over|done|finished)
    (an hour passes|time passes|next scene|new scene|new hour|on to the next hour|moving on|and scene|the hour ends)
    (move|advance|push|turn) (the clock|time|the story) (on|forward|ahead) [an hour|one hour]
    we're (done|finished) with this (scene|hour)
    (start|begin) the next (hour|scene)
    (an hour goes by|one hour later|the next hour|hour over|end of scene|scene over|advance the hour|advance time|cut to the next scene)
    (move time along|move on [an hour]|next|go forward an hour|one hour passes|do the next one|time moves on|add an hour|skip an hour)
  seize: |
    (I|Day|Night|the Day player|the Night player) (seize|seizes|take|takes|grab|claims) (the initiative|this hour|the hour)
    (I'm|Day is|Night is) (seizing|taking|grabbing|claiming) (the initiative|this hour|this one|control of this scene)
    (seize|take|grab) [the] initiative [this hour|for this scene]
    mark (this|the) hour [as] seized
    (I'm seizing|I take|Night seizes|seize) the [hour of the] {hour}
    (seize initiative|seizing this hour|Night takes the initiative|Day seizes|I seize it|use one of my hours)
    {player:_} (seizes|takes|claims) (it|the initiative|the hour|this hour)
  climax: |
    (start|begin|trigger|launch|go into|go to|kick off|time for|bring on) the (climax|finale|final resolution|final five hours)
    turmoil (is maxed|has peaked|is full), (start|begin) the (climax|ending)
    (I seize|we take|seize) (all|the) five hours
  face_shame: |
    (they|we|the lovers|the Sun and the Moon) (face|confront|are facing|will face) (their|the|our) (shame|drama)
    (time to|he is ready to|he decides to) (face|confront) [the|his] shame
    the {who:_} (faces|confronts) (his|the) shame
  resolve: |
    [the] {trouble} (is|has been|got) (resolved|settled|dealt with|over) [now]
    (we|they) [have] (resolved|settled|dealt with) [the|their] {trouble}
    (reset|clear|drop) [the] {trouble} [back] [down|to the start]
    (wrap up|finish|settle) the {trouble}
    ({trouble} resolved|{trouble} drops back|{trouble} resets|reset {trouble})
  resolve trouble=turmoil: |
    (the climax is over|end the climax|we finished the climax)
  what_hour: |
    (what|which) hour (is it|are we in|are we on|is this|are we at) [now|again|in the story]
    what time [of day] is it in the (story|game)
    (what's|tell me|remind me of) the [current] hour
    (is it day or night|is it night yet|is it still daytime|where are we in the day)
    who (sets|is setting|frames|runs|narrates|describes) (the|this) (scene|scenes|hour) [now|right now]
    whose (scene|turn|hour) is (it|this)
    (begin|start|start playing|start the game|start the story|get started)
    (we're ready|ready|all set), (start|begin) the (day|story|game|first scene)
    (start|begin) the (day|first scene|first hour)
    (what's the hour|what's the time|current hour)
  read_scroll: |
    (read|read out|go through|give me|show|recite|tell us) (the|our|the whole) (scroll|sheet|character sheet|makimono)
    what (is on|does it say on) the (scroll|sheet)
    (what are|read|list|give us) (all the|all our|everyone's|their) (values|stats|numbers|domains)
    what are [the] {who:_}'s (stats|values)
  read_domain: |
    (read|read out|tell me|give me|show me) [the] {who}'s {domain}
    what (is|are) [the] {who}'s {domain} [values|at|score|stats]
    what (is|was) [the] {who}'s {domain} {aspect:_} [at|again|right now]
    how (strong|resilient|good|high|tough) is [the] {who}'s {domain} [{aspect:_}]
    what (is written|did we write|lines are there) (for|under|on) [the] {who}'s {domain}
    how many triangles does [the] {who} have (in|on|for) {domain} [{aspect:_}]
    what is the {aspect:_} of [the] {who}'s {domain}
  read_written: |
    (read|list|read out|read back|tell us) [all] (the|our) (written lines|descriptions|traits|lines we wrote)
    what (have we written|did we write) [down|so far|on the scroll]
    what (lines|traits|descriptions) (do we|does the Moon|does the Sun) have
  odds: |
    what are (the|his) (odds|chances) (for|on|of|with) [the] {who}'s {domain} {aspect} [test] [with {lines} lines]
    how likely is [the] {who} to (pass|make|succeed at|survive|fail) a {domain} {aspect} (test|roll)
    what (chance|chances|odds) does [the] {who} have (on|with|at) {domain} {aspect}
    (what's the probability|how risky is it|how good are the chances) if [the] {who} tests {domain} {aspect}
    (don't roll, just|without rolling) (give|tell) me the odds (for|of) {who} {domain} {aspect}
  trouble_odds: |
    (what are the odds|what's the chance|what are the chances|how likely is it) [that] {trouble} (grows|goes up|increases|will rise)
    how likely is {trouble} to (grow|go up|rise)
    (chances|probability) of {trouble} (growing|going up)
  set_age: |
    [the] {who} (is|will be|should be) {age} [years old|years of age]
    (make|set) [the] {who} {age} [years old]
    [the] {who}'s age (is|should be) {age}
    (put|change|set|write down) [the] {who}'s age (as|to|at) {age}
    [the] {who} is a {age} year old
    (the {who} {age}|{who} age {age}|the {who} is aged {age})
    (say|make) [the] {who} is {age}
  set_track: |
    (set|put|change|make|correct|fix|raise|lower|bump) [the] {who}'s {domain} {aspect} (to|at) {value}
    [the] {who}'s {domain} {aspect} (is|should be|is actually|is now|goes to) {value}
    [the] {who} has {value} (in|for|on) {domain} {aspect}
    give [the] {who} {value} (in|for) {domain} {aspect}
    the {aspect} of [the] {who}'s {domain} (is|should be) {value}
    {who} {domain} {aspect} {value}
    [the] {who}'s {domain} is {value}
  draw: |
    (add|draw|put|mark|spend) {lines} [more] lines (to|on|in) [the] {who}'s {domain} {aspect}
    (add|draw|put) a line (to|on) [the] {who}'s {domain} {aspect}
    give [the] {who} {lines} [more] lines (of|in|on) {domain} {aspect}
    (raise|increase|bump up) [the] {who}'s {domain} {aspect} by {lines} [lines]
    {lines} lines (in|on|to|for) [the] {who}'s {domain} [{aspect}]
    [the] {who} gets {lines} lines (in|of) {domain} [{aspect}]
    give [the] {who}'s {domain} {aspect} {lines} [more] lines
  write: |
    (write|add|put|note|write down|jot down) {line} (under|for|to|on|in) [the] {who}'s {domain}
    (write|add|note) [a line|a new line|a trait|a description|this|down] (under|for|to|on) [the] {who}'s {domain} [saying|that says|that he is] {line}
    (under|for) [the] {who}'s {domain} (write|add|put) {line}
    new (line|trait) for [the] {who}'s {domain} {line}
    (add|write) {line} to [the] {who}'s {domain}
  erase: |
    (erase|delete|remove|cross out|rub out|strike|scratch|get rid of) line {place} (from|of|under|on) [the] {who}'s {domain}
    (erase|delete|remove|cross out|take off) the {place:nth} [written] line (from|of|under) [the] {who}'s {domain}
    (erase|delete|remove) [the] {who}'s {place:nth} {domain} line
  set_trouble: |
    (set|put|change|make|correct|fix|move|bump|drop|raise|lower|bring) [the] {trouble} [back|up|down] (to|at) {value}
    [the] {trouble} (should be|is actually|is really|is now|is supposed to be|was) [at] {value}
    (that's wrong|correction|no), {trouble} is [at] {value}
    we (have|left|had) {trouble} at {value}
    {trouble} (at|to|is at|now|reaches|hits) {value}
  set_hour: |
    (it's|it should be|we're in|we are at|it's actually|make it) [the hour of] the {hour} [now]
    (skip|jump|go|move|fast forward|go back|rewind) [ahead] to [the hour of] [the] {hour}
    (change|set|correct|fix|put) the (hour|time) (to|at) [the] {hour}
    (the hour is|the hour should be|we start at|it's) {hour} [hour]
    (it is|we're at|go to|start at|hour of the) {hour}
  set_day: |
    (it's|it should be|we're on|this is|make it|skip to|go to) day {day}
    (it's|this is|we're on) the {day:nth} day
    (change|correct|fix) the day to {day}
  release: |
    (release|give back|unseize|free|hand back) (this hour|the hour|the initiative|the {hour})
    I didn't mean to seize (this|that|the) hour
    (this|that) hour (wasn't|is not|shouldn't be) seized
    (cancel|remove) the (seize|seizure|seized hour)
  timer: |
    (limit|cap|keep|time) (each|every|the|our) (scene|scenes|hour) (to|at) {length}
    (make|give) (each|every) (scene|hour) {length} [long]
    (set|start|use|put on) (a|the) scene (timer|clock) (for|to|of|at) {length}
    {length} (per scene|a scene|for each scene|scenes|scene timer)
    scenes (should last|are) {length}
  timer_off: |
    (turn|switch|shut) (off the scene timer|the scene timer off|off the timer)
    (disable|drop|remove|get rid of|kill|stop|cancel) the scene (timer|clock)
    (no more|we don't want a|we don't need the|play without the) [scene] timer
    stop timing (the|our) scenes
  choose: |
    {player} (will play|takes|chooses|is playing|picks|wants) the {who}
    (I'll be|I'm playing|I'll take|I choose) the {who} [this hour|tonight]
  read_cast: |
    who is playing (the {who}|whom|which character) [now|this hour]
  new_story: |
    (start|begin|make|create) (a new|a fresh|another|a different) (story|tale|scroll)
    (give us|we want|get out) a (blank|fresh|clean|new) (scroll|sheet)
    start over with (new characters|a new couple|a blank scroll)
  name_story: |
    (call|name|title|rename) (this|the|our) (story|tale) [to|as] {title}
    (this|the|our) story is (called|named|titled) {title}
    the (title|story's name) is {title}
    save (this|the) story as {title}
  open_story: |
    (open|load|continue|go back to|switch to|pick up|bring up|return to) [the|our] {story}
  list_stories: |
    (what|which|how many) stories (do we have|are saved|are there|have we got|have you kept)
    (list|show|tell me|read out) [all] (our|the|my) [saved|old] stories
  set_trouble value=+: |
    (raise|increase|bump up|grow|tick up) [the] {trouble} [by a line|by {amount}|a notch]
    [the] {trouble} (goes up|grows|rises|increases|went up) [by] (a line|{amount} [lines])
    (add|draw|mark|put) (a line|another line|{amount} lines) (to|on) [the] {trouble}
    (more {trouble}|{trouble} up a line|{trouble} gains a line)
    {trouble} (goes up|grows|increases|rises|gets worse|plus one)
    (increase|raise|advance) {trouble}
  set_trouble value=-: |
    (lower|reduce|decrease) [the] {trouble} [by a line|by {amount}]
    (take|remove|erase) (a line|{amount} lines) (off|from) [the] {trouble}
    [the] {trouble} (goes down|drops) [by] (a line|{amount} lines)
  set_hour hour=-: |
    (go back|rewind|turn the clock back) (an hour|to the previous hour|to the last hour)
  timer minutes=now: |
    (restart|reset) the [scene] (timer|clock)
    start the [scene] timer (again|over)

questions:
  trouble: |
    (what is|how is|where is|how high is|how bad is|how much is) [the|our] {trouble} [at|now|right now|looking|doing]
    how much {trouble} (is there|do we have|have they got)
    (what's|tell me|give me|remind me of) the [current] {trouble} (value|level|score|track)
    how many (triangles|lines) (does|has) {trouble} (have|got)
    (where are|what are|how are) (turmoil and shame|shame and turmoil) [at]
    (is|has) {trouble} (maxed|at the top|peaked) [yet]
    how close (is {trouble} to the top|are we to the climax)
    what is [the] {trouble}
    {trouble} (value|level|now)
  stung: |
    (have we|did we) [already] (stung|sting|rolled|roll) [for] {trouble} (this hour|yet|already)
    (has|was) {trouble} [already] [been] (stung|rolled) [this hour|yet]
    can we still (sting|roll) {trouble} this hour
  seizing: |
    how many [more] hours can (I|we|Day|Night) [still] seize [today|tonight|now]
    how many (seizes|seized hours) (are left|do I have left|have we used)
    (is this hour seized|which hours have been seized|can I still seize an hour)
  day: |
    (what|which) day (is it|are we on|is this) [in the story]
    how many days (have passed|has it been)
  coming_hour: |
    (what|which) hour (is|comes) (next|after this)
    what is the next hour
    how (many hours|long) (until|till|before) (night|nightfall|sunset|dawn|morning|daytime)
  ages: |
    how old (is [the] {who}|are they|are the protagonists)
    what (is [the] {who}'s age|are their ages)
  lines: |
    how many [more] lines (are left|do we have left|can we still draw|have we drawn|have we used|are left to spend)
    (are we over|what is) our (budget|line budget)
  last_test: |
    (what was|how did) the last (test|sting) [go]
    (did he|did the {who:_}) (pass|make it|suffer|succeed|endure)

rules:
  aim:
    answer: Two players, Day and Night, tell of a daimyo, the Sun, and his secret lover, the shinobi, the Moon. Nobody wins. It is a story of love against duty, one scene an hour.
    asks: |
      (what is this game about|how do we win|what's the goal of the game|how many players is it for)
      (who|which one) is the (Sun|Moon)
      (is the Moon the ninja or the lord|who are the main characters)
  players:
    answer: In the daytime, Day sets the scenes and Night plays the Sun or the Moon. At night they change over, so that Night sets the scenes and Day plays a protagonist.
    asks: |
      what (does|do) [the] (Day|Night|Day and Night) [player] do
      who (sets the scenes|plays the protagonist|narrates|plays the other characters) (at night|during the day|in the daytime)
      (should I be Day or Night|who plays which character|who gets to play the Moon)
  sting:
    answer: Roll five four-sided dice. The sting is the size of the largest matching set. A set of 1s counts one less, and a set of 4s one more, so it runs from 1 to 6.
    asks: |
      (what is|explain|how do you work out|how do I count|how do we read) (a|the) sting
      how (do|does) (the caltrops|the dice|a sting|rolling) work
      (what are caltrops|which dice do we use|how many dice do we roll|how many caltrops are there)
      what (do|happens with|is special about) [a set of|a pair of] (ones|fours) [do|mean]
      what is the (highest|biggest|lowest) [possible] sting
  edge:
    answer: When the tested domain is greater than shame, the caltrops are dull, and sets of 2s count one less, like 1s. When shame is greater they are poisonous, and sets of 3s count one more, like 4s.
    asks: |
      what (does|do|are) (dull|poisonous) [caltrops] (mean|do)
      (when|why) (are|do) the (caltrops|dice) [become|get|turn] (dull|poisonous)
      what's the difference between dull and poisonous
      how does shame (affect|change) (the dice|a test|our rolls)
      what (happens|if) [if|when] shame is (higher than|equal to|lower than) (the domain|my body|the value)
      what makes (the caltrops|them|the dice) (dull|poisonous)
  test:
    answer: Roll the caltrops against the domain. If the sting is greater than its closed triangles, the protagonist suffers. If it is equal or lower, he endures.
    asks: |
      how (does a test work|do tests work|do I pass a test|do we know if he succeeds)
      (what happens on a tie|what if the sting equals the value|when does a protagonist suffer|do I want to roll high or low)
      what does it mean (to overcome a value|when the sting overcomes him)
  values:
    answer: A value is closed triangles, then lines. Three lines close a triangle. Every domain starts at one triangle and no lines, and the most is five triangles.
    asks: |
      how (do|does) (triangles|values|the triangles and lines) work
      how many lines (make|close|are in|to fill) a triangle
      what (does two one mean|do the numbers on the scroll mean|is the maximum value|do domains start at|is the highest a domain can go)
  domains:
    answer: Body is flesh and blood, heart is feelings and courage, and mind is thought and knowledge. Test strength to affect someone else, and resilience to withstand what is done to you.
    asks: |
      what (is|does) (body|heart|mind) (for|cover|mean|used for)
      what's the difference between strength and resilience
      (when do I use|do I test|what is) (strength or resilience|resilience)
      (what are the domains|which domain do I use to persuade someone|which domain covers courage)
  sharing:
    answer: They share six tracks. In each domain the left one is the Moon's strength and the Sun's resilience. The right one is the Sun's strength and the Moon's resilience.
    asks: |
      which side [of the scroll] is the (Moon's|Sun's) (strength|resilience)
      (why do they share values|how are the Sun and Moon linked|what are the left and right triangles)
  written:
    answer: Each written line that applies adds one line to the tested value, and three make a triangle, up to five triangles. Each domain holds five written lines for each protagonist.
    asks: |
      (what do|how do) [the] (written lines|descriptions|traits) (do|work|help)
      how many (written lines|descriptions) can (we|I|each domain) (have|write|hold)
      (do written lines stack|what bonus does a written line give|what should we write on the scroll)
  creation:
    answer: Give the two their ages, which should add up to between 35 and 45. That sum is the most lines that you may draw on body, heart and mind.
    asks: |
      how (do we|do you) (make the characters|fill in the scroll|create the protagonists)
      how many lines (do we get|can we draw) (at the start|to begin with|in character creation)
      (how old should they be|what should their ages add up to|why does age matter)
      how do we (set up|start|begin) [the game]
  turmoil:
    answer: When worrying events unfold, sting turmoil, once an hour at most. If the sting is greater than its triangles, it grows one line. Its triangles are how many hours may be seized.
    asks: |
      (how does turmoil work|what does turmoil do|what does turmoil mean|explain turmoil)
      (how|when) does turmoil (grow|go up|increase)
      when (do|should) we (roll|sting) [for] turmoil
      how much does turmoil (go up|grow) by
  shame:
    answer: When the world frowns on their love, sting shame, once an hour at most. If the sting is greater than its triangles, it grows one line. Shame above a domain makes the caltrops poisonous.
    asks: |
      (how does shame work|what does shame do|what does shame mean|explain shame)
      (how|when) does shame (grow|go up|increase)
      when (do|should) we (roll|sting) [for] shame
  once:
    answer: Turmoil and shame can each be stung only once an hour, whether they grow or not.
    asks: |
      how (often|many times) can (we|you) (sting|roll) [for] {trouble:_} [in an hour|per hour]
      can (we|I) (sting|roll) [for] {trouble:_} (twice|more than once|two times) [in the same hour|in one scene]
  peak:
    answer: With turmoil at five triangles, a player may seize five hours for the climax. With shame at five, the lovers may face it and resolve it. Either then drops back to one triangle.
    asks: |
      what happens (when|if|once) {trouble:_} (reaches|hits|gets to|is at) (five|five zero|the maximum|the top)
      what happens (when {trouble:_} maxes out|after the climax|after they face their shame)
      (what is the climax|how does the climax work|how long is the climax|how does the story end|does {trouble:_} ever go down)
  seizing:
    answer: Whoever sets the scenes may seize the initiative, saying what happens and asking what you do. They may do so for as many hours of each day or night as turmoil has triangles, from one to five.
    asks: |
      what does (seizing|it mean to seize) (the initiative|an hour|the hour) [mean|do]
      how does (seizing|the initiative|seizing the initiative) work
      (who|when) can (seize|I seize|you seize) (the initiative|an hour)
      what decides how many hours (can be seized|you can seize)
  hours:
    answer: The six hours of the day are Hare, Dragon, Serpent, Horse, Ram and Monkey. The six of the night are Cock, Dog, Boar, Rat, Ox and Tiger. Each is one scene, and play starts at the Horse.
    asks: |
      (what are|list|name) the (hours|twelve hours|night hours|daytime hours) [called|in order]
      how many hours (are there|are in a day|does a night have)
      (what|which) hour (does the game start|do we start|does night begin|comes after the Dog|is midnight|is noon) [at|in]
      (how long is an hour|what is an hour in this game|how many scenes in an hour)

chat: |
  the (Moon|shinobi) (slips|creeps|climbs) (into|through|over) the (garden|window|wall)
  the (Sun|daimyo) (sighs|pours the tea|looks away|writes a poem|summons his generals)
  (what a shame|that's a shame|shame on you|that stings|my heart is breaking|I changed my mind)
  (the moon is beautiful tonight|the sun is in my eyes|the sun sets over the castle|my body aches)
  (they are so cute together|this is so sad|the daimyo is an idiot|I love these two|kiss him already)
  (the province is in turmoil|he gets on his horse|a dog barks outside|we've been here for an hour)
  (write|make up|give us) a (haiku|love poem|scene)
  (what should the Moon say|does the Sun really love him|should they run away together)
  the (Moon|Sun|daimyo|shinobi) (has|had) a (strong|weak|kind|sharp|beautiful|broken) (body|heart|mind)
  (shame|turmoil) is (a bad thing|everywhere|the point of the game|good for the story)
  (seize the day|it's a dog's life|this story is (sad|getting good|too long))
