# Names, counters and notes, beyond the sentences that their grammars list.
samples:
  counter: [alarm, gold, heat, supplies, suspicion, clues, honour, doom]

texts:
  nickname: [Kestrel, Sam, Night Owl, Hana, Priya, Big Joe, Viper]
  label: [suspicion, gold, heat, rations, doom, clues]
  note: [the daimyo is hiding in the well, the innkeeper owes us a favour, our boat is under the bridge]
  about: [the daimyo, the innkeeper, that boat, the poison]

calls:
  name: |
    {player} (is called|answers to|should be called|is to be called|has the name|is now known as) {nickname}
    (use|put) the name {nickname} for {player}
    (call|rename|name) {player} {nickname}
  unname: |
    (forget|remove|clear|get rid of|take away) {player}'s (name|nickname)
    go back to (the colour|colours) for {player}
  names: |
    (what|which) names (do you have|do you know|are we using) [for us]
    (what do you call us|what are we called|who has which colour|remind us of the names|what is everyone called)
  record: |
    (what's|read out|look up) {player}'s (record|track record|career|lifetime score|history)
    how has {player} done (over the years|overall|in past games|across all games)
    (what|which) call does {player} (make|use|shout) (most|the most)
  start_counter: |
    (start|make|set up|we need|create) a counter (called|named|for) {label} [at {total}]
    (start|make|create|keep) a [new] counter
  raise_counter: |
    (raise|increase|bump|boost|nudge|crank) [the] {counter} [counter] [up] by {step}
    (add|put|stick|chalk up) [another] {step} [more] (to|on) [the] {counter} [counter]
    [the] {counter} (goes up|rises|increases|climbs|went up) by {step}
    (we gain|we get|we found|we earn|give us) {step} [more] {counter}
  lower_counter: |
    (lower|reduce|decrease|cut|nudge) [the] {counter} [counter] [down] by {step}
    (take|knock|subtract|shave) {step} (off|from) [the] {counter} [counter]
    [the] {counter} (goes down|falls|drops|decreases|went down) by {step}
    (we lose|we spend|we spent|we use up|we pay) {step} {counter}
  set_counter: |
    (set|put|change|correct|reset) [the] {counter} [counter] [back] to {total}
    [the] {counter} [counter] (should be|is really|ought to be|needs to be) [at] {total}
  counters: |
    (what's|where's|how's) [the|our] {counter} [counter|level] [at|doing|looking|standing at]
    how (much|many|high is the) {counter} [do we have|is there]
    (what|which) counters (do we have|are there|are running|are you keeping)
  watch_counter: |
    (tell us|let me know|warn us|give us a shout|speak up) when [the] {counter} [counter] (reaches|hits|gets to) {total}
    (warn|tell|alert) us at {total} {counter}
  remove_counter: |
    (remove|delete|clear away|get rid of|lose|take away|close) the {counter} counter
    (we're done with|we are finished with) the {counter} counter
  find_notes: |
    (what have we|what did we|what's) (noted|written down|got written down|jotted down) [so far]
    (go through|read through|remind us of|run through|let's hear) (the|our) notes
    (what was|remind us of|what's in) (that|the|our) note about {about}
  remove_note: |
    (remove|delete|bin|lose|take out|tear up|wipe) (that|the last|the latest) note
    (that|the last) note is (wrong|rubbish), (delete|remove) it

chat: |
  (that's|what) a (good|silly|cool|great) name
  (I'm|I am) (bad with names|terrible at taking notes|running out of paper)
  (call me|you can call me) (crazy|old fashioned|later|a taxi|when it's over)
  (on that note|on a side note|that's a high note|point noted|duly noted|he left a note on the door|she passes him a note)
  (he leans on the counter|it's behind the counter|I counter his attack|that's a counter attack|put it on the kitchen counter)
  the (alarm|gold|heat|suspicion) is (getting high|scary|too much|going to kill us|ringing|a problem)
