# Asking for an idea or a recap, in players' own words.
words:
  idea:
    mission: [quest, job, assignment, objective, task, adventure, plot hook, story hook, scenario, premise]
    enemy: [villain, foe, opponent, bad guy, baddie, boss, adversary, antagonist, rival, nemesis]
    obstacle: [hazard, hurdle, challenge, barrier, snag]
    place: [location, setting, venue, locale]
    twist: [plot twist, surprise, complication, curveball]
    name: [ninja name, character name, alias, codename]

calls:
  idea: |
    (give|find|get|pick|draw|roll|throw|deal) (us|me) (a|an|a new|a random|another|a different|a good) {idea}
    (make up|invent|suggest|think of|come up with|generate|draw|pick|dream up) (a|an|a new|a random|another|some) {idea} [for us|for me]
    (we need|I need|we want|we could use|can we have|can I get|how about|hit us with|have you got|got) (a|an|a new|another|a different) {idea}
    (we're stuck|I'm stuck|we're out of ideas|I can't think of anything|I'm drawing a blank|my mind is blank|help us out), (give us|we need|make up|got) (a|an) {idea}
    (any ideas|an idea|got an idea|a suggestion|we need an idea|give us an idea) for (a|an|the|our) {idea}
    (a|an|random|new|next|different|one more) {idea}
    (throw|toss|hit|spring|surprise) us [with] (a|an) {idea}
    {idea}
    (give us|we need|make up|suggest) (an idea|a prompt|some inspiration|a story idea)
  idea idea=mission: |
    (give us|we need) something to (do|start from|start with)
    (what should|what could) our mission be
    (send us on a mission|start us off with a mission|start us off with a story|get our story started)
  idea idea=enemy: |
    (invent|suggest|think of|come up with|we need|can we have|draw us) (an|a new|a random) enemy [for us]
    (give us|we need|find us) (someone|somebody|something) to fight
    who (should|could|do) we (fight|face)
    who are we (up against|fighting|facing)
  idea idea=obstacle: |
    (put|throw) (something|an obstacle) in our way
    what (stands|is|gets) in our way
  idea idea=place: |
    where (should|could|does) (this|it|the story) (happen|be set|take place)
    (give us|we need) somewhere to (go|start|break into)
  idea idea=twist: |
    (surprise us|shake things up|spice things up|throw in a twist|add a twist)
  idea idea=name: |
    (give us|give me|we need|I need|make up|suggest|think of) a [good] name for (this|the|my|our|a) (ninja|guard|character|guy|lord|merchant|monk|innkeeper|samurai)
    what (should|shall|could) (we|I) call (this|the|my) (ninja|guard|character|guy)
  another: |
    (give us|give me|try|draw|pick|can we have|we want) (another|another one|a different one|a better one|something else)
    (no|not that one|we don't like that one|that's boring|we did that one), (another|another one|give us another|try again|something else|a different one)
    (a different one|something else|try again|draw again|another idea|a different idea)
  say_mission: |
    (what was|what's|remind us of|remind me of|repeat|read out|tell us) (our|the) mission [again]
    (what's our quest|what was our job again|what are we here to do|remind us what the mission is|what was the mission again)
  drop_mission: |
    (drop|clear|remove|forget|cancel|scrap|get rid of) (the|our|that|this) mission
    (take the mission off the screen|we don't want a mission|we'll make up our own mission)
  recap: |
    (give us|give me|I need|can we get|can we have|do|how about) (a|a quick|a short) recap [of the story|of the game]
    (recap|sum up|summarize|summarise|tell us) (the story|our story|the story so far|what happened|what has happened so far)
    (catch me up|catch us up|fill me in|bring us up to speed|sum up|the story so far|refresh our memory|previously on)
    (what's happened so far|what has happened|what did I miss|where were we|where had we got to|what's the story so far)
  last_time: |
    what (happened|did we do|went on|went down) (last time|last session|last week|last game|in the last game|the last time we played|in our previous session)
    (remind us|remind me|tell us|tell me|do you remember) (what happened|what we did|where we got to|how it went|where we left off) (last time|last session|last week)
    (where did we (leave off|get to|stop|end up)|how far did we get|how did it go|how did we do) (last time|last session|last week)
    (recap|sum up|summarize|remind us of|tell us about|give us a recap of) (last time|last session|the last game|our last game|last week's game|the previous session)
    (where did we leave off|remind us where we left off|remind us where we were)

chat: |
  (that's|what) (a great|a silly|a terrible|a funny|a stupid) (mission|name|twist|place|enemy)
  (the mission|our mission|this place|the enemy) (is going well|is doomed|is huge|was too easy|has failed)
  (I|we) (love|hate|like) (this mission|that name|that twist|this place)
  (another guard comes round the corner|there is another way in|another day, another manor)
  (don't|do not) give us (a mission|a twist|an enemy)
  (last time|last week) (was fun|we had pizza|I was late|we lost)
