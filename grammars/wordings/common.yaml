# What is asked in every game, in players' own words. docs/developers/understanding.md gives the format.
samples:
  game: [ninjas, raid, shinobigami, shinobishonen]
  timer: [pizza, tea, break]

stand_ins:
  game: [chess]

# In a game of ninjas, these are seldom the name of another game.
unmasked: [ninjas, exam, raid, sun and moon]

words:
  edge:
    poisonous: [poison, poisoned]
    dull: [blunt]
    plain: [normal, regular]
  keep:
    highest: [higher, best, advantage, top]
    lowest: [lower, worst, disadvantage]

harmless: |
  a an the this that these those some my our your his her their its 's i me we us you he him she it they them myself
  am is are be been has have do does did can could will shall may must should need needs want wants going let
  to of for in on at with as into onto and then also so now just really actually only right here there
  okay yes yeah well oh like think guess mean sorry thanks hang hold wait everyone everybody guys folks go ahead
  bit little quick quickly officially finally already still definitely totally please ready try tries trying
  from by about around along thing things ought completely fancy both currently simply straight would instead

synonyms: |
  roll throw toss chuck fling flick cast shake lob hurl threw thrown
  start begin launch commence initiate began begun
  end finish close wrap conclude done over finished complete
  set put change make adjust update correct fix mark record note log made
  cancel delete remove clear erase scrap scratch strike drop ditch discard kill rid dismiss bin void nix
  add increase extend lengthen raise bump boost
  reduce decrease shorten lower subtract deduct cut
  pause freeze halt suspend
  resume unpause continue unfreeze
  restart reset
  give hand award grant gave given gimme
  get got take took taken receive gain
  lose lost
  go move proceed advance went gone head skip
  say tell said told read show announce
  new fresh another
  last previous latest recent
  pick choose chose chosen select
  use used spend spent
  dice die
  check test
  timer countdown
  barely hardly
  guy man fellow person someone

asides:
  set_timer: (?:me|us|timer|seconds?|minutes?|hours?) ((?:to|about|so|that|until) (?!ring|go ).*)
  roll_dice: (?:to (?:see|decide|find|determine|pick|choose)|for) .*
  flip_coin: (?:to (?:see|decide|find|determine|pick|choose|settle)|for) .*
  undo: (?:i|he|she|we) (?:said|meant) \w+

# Any order may come inside one of these.
frames:
  - can we *
  - we need to *
  - I want to *
  - time to *
  - we should *
  - '* for us'
  - '* now'
  - '* for me'
  - '*, I think'
  - sorry about that, *
  - right everyone, *
  - I think we'll *

calls:
  undo: |
    (undo|reverse|revert|take back|roll back|scratch|cancel|strike|scrap|erase) (that|that last call|the last thing|the last step|the last one|that last bit|what you just did|the last move|the last action|the last command)
    (take that back|take it back|go back|back up|step back|rewind|back that out) [one|a step|one step]
    (oops|whoops|my mistake|my bad|that was a mistake|that's wrong), (undo|take it back|go back|undo it)
    (I didn't mean that|I didn't mean to do that|that shouldn't have happened|that was an accident|that didn't happen|that doesn't count)
    (you misheard|you heard wrong|that's not what I said|we didn't say that), (undo it|take that back)
    (undo|take back) (that|the last|my) (roll|change|turn)
    put it back (how|the way) it was
    (that was a mistake|my mistake|you got that wrong|you misheard|wrong, go back|that's not right|ignore that last one|forget the last thing|take backs)
    (undo|take back) [that|it|the last one|my last one], (that was wrong|I misspoke|wrong one|my mistake|we made a mistake)
    (undo it|oops|whoops|scratch that|cancel that|strike that|that was wrong|that's wrong|go back one|undo again|undo one more|undo the last call|ignore that)
    (undo|take back) (the|that|my) last (star|roll|thing|move)
  redo: |
    (redo|restore|reapply|bring back) (that|it|what you undid|the last step|what we just undid)
    (undo the undo|cancel that undo|reverse the undo|I didn't mean to undo that|go forward again)
    (that was right after all|we undid too much|it was fine), (put it back|bring it back|redo)
    (put|bring) (that|it) back (in|again)
    (redo it|redo the last step|never mind the undo|put it back)
    actually, put (that|it) back
  score: |
    (what's|tell us|give us|read out|say) the (score|status|situation|state of play|state of the game|standings) [now|so far]
    (how are we doing|where do we stand|where are we at|how is it going so far|how do things stand|how's the game looking)
    (give us|I need|can we get|do) (a|a quick) (summary|status update|rundown|report|update|score check)
    (status report|score check|current score|scores)
    (how many points|what's the count|read the board|where are we|how's everyone doing|show the status|game state)
    (what's the state of things|where are things|give me the status|what's going on|how are we looking)
  time: |
    how (long|much time|much longer|many minutes) (do we have|have we got|is there) [left|to go|on the clock]
    how (long|much time|many minutes) (is left|remains|to go|until time is up|before time runs out) [in the game|in this scene|in the exam]
    (what's|what is left on|check|read) the (clock|time left|time remaining|timer) [at|say]
    (time check|time remaining|how's the time|how are we for time|how are we doing on time|are we nearly out of time|how much longer)
    (how long|how much time|minutes left|how long is there|time left on the clock|how long until the end|what's the time left)
    how long (do we have|have we got|do we still have|have I got)
    (do we have|have we got|is there) (long|much time|time) [left|to go]
    (how much time have we got left|what's our time|how long left|how much is left|when does time run out|how many minutes do we have)
  pause: |
    (pause|stop|freeze|hold|halt|suspend) (the clock|the game|everything|play|time|the countdown|it|the exam) [for a moment|for a bit|a second]
    (time out|hold on|hang on|hold everything|wait a moment|hold it|freeze), (pause|stop the clock|we need a break|someone's at the door)
    (take a break|we're taking a break|break time|bathroom break|snack break|time out|we need a breather|take five)
    put (the game|it|the clock|things) on (hold|pause)
    (pause|stop the clock), (the food is here|I need the toilet|my phone is ringing|I'll be right back)
    (pause for a second|pause a minute|hit pause|quick pause)
    stop the timer
    (pause the clock|clock off for a moment|freeze|hold on a minute|hold everything|break)
    (hang on|hold on|hold up|wait a minute), (pizza's here|the food is here|someone's at the door|the phone is ringing|the doorbell|I need the loo|I need a drink)
    (hang on|hold on|wait) [for] (a second|a moment|a sec|a bit)
    (we need|we're having|have|call) (a break|a time out|a pause|a short break)
    (pause|stop) (it|this|here|the game) (while|so) (we eat|I get a drink|I get the door|we can talk)
    (stop|stop the game|stop the time|pause it|pause everything|one moment|give us a second)
  resume: |
    (resume|unpause|unfreeze|continue|carry on with) (the game|the clock|play|it|the exam|playing)
    (we're back|I'm back|break's over|everyone's back|back to it|back to the game), [carry on|keep going|start the clock|resume]
    (carry on|keep going|unpause|play on|pick up where we left off|time in|get back to it|we're ready again)
    (start|get) the (clock|timer) (again|back up|going again|running again)
    (we're back|back on|restart play|go on with the game|continue playing|clock back on|resume the clock)
    (we're back|I'm back|back in|break is over|resume play|go on|continue|start the clock again|get back to the game|pick it up again|we can continue)
    (go|go go|and go|play|ready again|we're good|back from the break)
  new_game: |
    (start|begin|play|set up|we want) (a new|a fresh|another|a brand new) (game|one|exam|session)
    (start over|start again|start from scratch|begin again|play again|go again|from the top|one more game|clean slate)
    (reset|restart|scrap|wipe) (the game|everything|this game) [and start again]
    (new session|another game|fresh game|reset|restart|start afresh|let's do it again|same again from the start)
    (do|start|play|on to) the next (game|one)
    (one more|go again|rematch|new exam|another round|do it again|run it back|wipe the slate)
  play: |
    (play|switch to|change to|load|load up|start|open|go to|move on to|bring up|put on|go back to|set up) [the] {game} [now|instead|game]
    (we're playing|we want to play|tonight it's|we'd rather play|how about) [the] {game} [now|instead]
    (switch|change|swap) (games|the game|over) to [the] {game}
    (play|switch to|change to) (something else|a different game)
  roll_caltrops: |
    (roll|throw|toss|drop|cast|lay down|give me|scatter) [the|some|my] [{edge}] (caltrops|makibishi) [for me]
    (roll|throw) the caltrops, (they're|make them) {edge}
    (do|make|I need|give me) a [{edge}] caltrop roll
    (caltrops|{edge} caltrops)
    (my caltrops (are|show|came up)|I got|we got|I threw|the dice say) {faces} {faces} {faces} {faces} [and] {faces}
    what's the sting (of|for|on) {faces} {faces} {faces} {faces} {faces} [{edge}]
    (roll|throw|make it|do them) {edge}
    {edge} (roll|dice|ones)
    (roll|throw) (the|my|our) d4s
    (roll|throw) (again with|with) {edge} caltrops
    (roll|throw) for [the|a] sting
    (I|we) (rolled|got) [a] {faces} {faces} {faces} {faces} {faces}, what's the sting
    (roll|throw) the (dice|caltrops) {edge}
    (roll|throw) [the] dice {edge}
    (roll|throw) {edge} dice
  roll_dice: |
    (roll|throw|toss|chuck|give me|roll me|I need|can I get|do|gimme|roll us) {dice}
    (roll|throw|give me) {dice} [with] {modifier}
    (roll|throw) {dice} [{modifier}] (against|versus|needing|to beat|looking for|target number|difficulty|with a target of) [a] {target}
    (roll|throw) {dice}, (I need|the target is|we need) [a] {target} [or more|or better]
    (roll|throw) {dice} (for damage|for luck|to see what happens|for the table)
    {dice} [{modifier}]
    (roll|throw) {dice} (and keep the|and take the|keeping the|with) {keep}
    (roll|throw|toss|shake) (the|some|those) dice [for me]
    (roll|make a roll|roll for me|give me a roll|dice roll)
    (roll|make a roll|check) (against|versus|to beat|for) [a|target|a target of] {target} [with {modifier}]
    (I|we) (got|threw|rolled|just rolled|have) [a] {faces} and [a] {faces} [against {target}|{modifier}]
    (my dice|the dice|they) (say|show|came up|are) [a] {faces} and [a] {faces}
    (roll|throw) [a|the] dice (check|test)
    (target|target number|TN|difficulty) {target} [roll]
    (roll|check), (I need|needing|the target number is|TN) [a] {target}
    (roll|throw) (at|with) {modifier}
    (roll|throw) {dice} (to see who starts|to decide|for the wall)
    (roll|throw) (dice|the bones|them|for it)
    (I|we) (rolled|got) {faces} {faces} (against|versus|target|needing|and the target is) {target}
    (roll|throw), (target|target number is|difficulty) {target} [{modifier}]
    (roll|throw) {modifier} (against|versus|target) {target}
    (give me|pick|I need) a random {dice} [roll]
  flip_coin: |
    (flip|toss|throw|spin) (a|the) coin [for us|to decide]
    (heads or tails|coin toss|coin flip|give me a coin flip)
  roll_again: |
    (roll|throw) (that|it|them|those|the same dice|the same thing) (again|once more|one more time)
    (same roll again|same again|another roll|one more roll|repeat that roll)
    (reroll|re-roll|roll it again|roll once more|again)
  set_timer: |
    (set|start|put on|give us|give me|run|make|I need) a timer (for|of) {length}
    (set|start|give us|put on|run|I need) a {length} (timer|countdown|alarm|side timer)
    (remind|tell|ping|warn|buzz|call|wake|alert|nudge) (me|us) (in|after) {length}
    (remind|tell) (me|us) (in {length} to check the oven|to take the food out in {length}|about the laundry in {length})
    (let us know|tell us|shout|ring|beep|say) when {length} (is up|are up|have passed|has gone by)
    (count down|time|count off|time us for|time me for) {length}
    (timer|countdown|alarm) [for|in] {length}
    {length} (timer|countdown)
    (ring|chime|beep|go off|set an alarm) in {length}
    (set|start) a {timer} timer for {length}
    (set|start) a (timer for {length}|{length} timer) (for the|called|named) {timer}
    (give|allow) (us|me|him|them) {length} to (plan|think|decide|talk it over)
    (set|start) a timer
    (put|stick) a {timer} timer on for {length}
    (put|stick) a timer on for {length}
    (put|set) {length} on a timer
    {length} (break|for a break), (time it|tell us when it's over)
    (time|countdown from) {length} [starting now]
    (create|make|add|begin|I want|I'd like) (a|a new|another|a second|one more) timer [for {length}]
    (create|make|add|set up|set|start) [a|my|another] {length} [{timer}] timer
    [set|start|create] [a] timer (named|called) {timer} for {length}
    [set|start|create] [a] timer for {length} (named|called|for|for the) {timer}
    [set|start|create] [a] {length} timer (named|called|for) {timer}
    [start an|set the|set my] {timer} timer [for] {length}
    (set|start) timer [for] {length}
    (set|start) (a|an) {timer} timer
    (set|make) (an alarm|a reminder) (for|in) {length}
    in {length}, (remind|tell|ping) (me|us)
    give (me|us) a (shout|nudge|warning|heads up) in {length}
    (let me know|let us know|say something) (in|after) {length}
    (start|begin) (counting down|timing) [from] {length}
    (set|change) the {timer} timer to {length}
    (set|start) a timer in the {timer} for {length}
  timers: |
    how (long|much time|much) is left on the {timer} timer
    how (long|much longer) (until|till|for) the {timer} [is ready|timer goes off]
    (what|which|how many) timers (are running|do we have|are set)
    (is there a timer running|list the timers|check my timer|when does my timer go off|how long on the side timer)
    [{timer}|{timer:length}] timer status
    (status of|check|check on|how is|what's left on) (the|my) [{timer}|{timer:length}] (timer|timers)
    [how much] time [is] (left|remaining) on [the|my] [{timer}|{timer:length}] (timer|timers)
    how long (is left|is there|to go) on [the|my] [{timer:length}] timer [for {timer}|for {timer:length}]
    how long is left on [the|my] {timer:length} timer
    [how much] time [is] left on [the] timer in [the] {timer}
  add_to_timer: |
    (add|put) {length:more} (to|on) (the {timer}|my|the side|that) timer
    (extend|lengthen) (the {timer}|my|the side) timer by {length}
    give the {timer} {length:more}
    (add|put) {length} (to|on) [the|my] [{timer}|{timer:length}] timer
    (add|put) {length} to [the|my] timer (for {timer:length}|named {timer}|called {timer}|for {timer})
    (increase|extend) [the|my] [{timer}|{timer:length}] timer by {length}
    (increase|extend) [the|my] timer (for {timer:length}|named {timer}|for {timer}) by {length}
    ({length:more} on the [{timer}] timer|snooze [the timer] for {length}|make the [{timer}] timer {length} longer)
    add {length} to [the] timer in [the] {timer}
    (extend|lengthen) it by {length}
  pause_timer: |
    (pause|hold|freeze) (the {timer}|my|the side) timer
    (pause|hold|freeze) [the|my] [{timer}|{timer:length}] timer
    (pause|freeze) the timer for a (sec|second|moment|bit)
    (pause|hold) [the|my] timer (for {timer:length}|named {timer}|called {timer}|for {timer})
    pause [the|my] {timer:length} timer
    pause [the|my] timer for {timer:length}
    (pause|hold) (timer|the timer|the countdown|all timers|all my timers|the {timer:length} one)
    pause [the] timer in [the] {timer}
  resume_timer: |
    (resume|unpause|continue) (the {timer}|my|the side) timer
    (resume|unpause|continue) [the|my] [{timer}|{timer:length}] timer
    (resume|continue|unpause) [the|my] timer (for {timer:length}|named {timer}|called {timer}|for {timer})
    (resume|continue) [the|my] {timer:length} timer
    (resume|unpause|continue) (timer|the timer|the countdown|all timers|all my timers)
    resume [the] timer in [the] {timer}
  cancel_timer: |
    (cancel|delete|clear|kill|remove|forget|scrap|stop) (the {timer}|my|the side|that) (timer|reminder)
    (cancel|stop|delete|end|turn off|switch off|silence|get rid of) [the|my] [{timer}|{timer:length}] timer
    (cancel|stop|delete) [the|my] timer (for {timer:length}|named {timer}|called {timer}|for {timer})
    (turn|switch) (the|my) [{timer}] timer off
    we don't need the {timer} timer [any more]
    (cancel|stop) [the|my] {timer:length} timer
    (cancel|stop) [the|my] timer for {timer:length}
    (cancel|stop|end|turn off) (the|my) [{timer:length}] (countdown|reminder)
    (cancel|stop|end) (the|my) {timer:length} (alarm|one)
    (cancel|stop) [the] timer in [the] {timer}
  cancel_timers: |
    (cancel|clear|stop|delete|get rid of) (all the|all our|every|both) (timers|timer)
    (cancel|stop|clear|delete|turn off) (all|all of my|all of the|the|my) timers
  repeat: |
    (say|repeat) (that|it|the last thing|what you said|the last bit) (again|one more time|once more)
    (what did you say|what was that|come again|pardon|sorry what|say again|one more time|what did you just say|huh|repeat yourself)
    (I didn't catch that|I didn't hear that|we missed that|I missed what you said|nobody heard that) [say it again]
    (repeat it|what|sorry|didn't hear you|what did you just tell us|once more)
  louder: |
    (speak|talk|be|a bit|a little) louder
    (speak up|turn it up|turn yourself up|crank it up|more volume|pump it up) [a bit|a little]
    (turn|bring|put|bump) (the volume|the sound|your voice) up
    (increase|raise|turn up|boost) (the|your) (volume|voice)
    (I can't hear you|we can barely hear you|you're too quiet|it's too soft) [speak up]
    (too quiet|volume higher|up a bit)
    (I|we) can (barely|hardly) hear you
  quieter: |
    (speak|talk|be|a bit|a little) (quieter|softer|more quietly|more softly)
    (turn it down|turn yourself down|keep it down|quiet down|tone it down|less volume|not so loud|shush) [a bit|a little]
    (turn|bring|put) (the volume|the sound|your voice) down
    (decrease|lower|reduce|turn down) (the|your) (volume|voice)
    (you're too loud|that's way too loud|stop shouting|you'll wake the baby) [turn it down]
    (be quiet|quiet|softer|too loud|volume lower)
    (shh|hush)
    (shut up|pipe down|too noisy|lower|not so loud please|volume down a notch)
  volume: |
    (set|put|change|turn|bring|crank|drop|raise|lower) (the|your) (volume|sound|loudness) [up|down] (to|at|on) {volume}
    (volume|sound) (to|level|at) {volume} [out of ten]
    turn (it|yourself) (up|down) to {volume}
  volume volume=10: |
    (full|maximum|max) volume
    (as loud as you can|turn it all the way up)
  sensitivity: |
    (set|put|change|turn|raise|lower) (the|your) [microphone|mic] sensitivity [up|down] (to|at) {sensitivity}
    (be more sensitive|be less sensitive|change the sensitivity)
  mute: |
    (stop|quit) listening [to us|for a while|for now|for a bit]
    (mute|turn off|switch off|kill|cut) (the|your) (mic|microphone|ears)
    (mute yourself|go on mute|cover your ears|don't listen for a while|ignore us for a bit|give us some privacy|go deaf)
    (mute|privacy mode|mic off|don't listen)
    stop (eavesdropping|listening in)
  unmute: |
    (listen again|you can listen now|unmute yourself|turn the mic back on|start listening to us again)
  pair: |
    (pair|connect|link|hook up|add|join with|set up) (my|a|another|this) (phone|tablet|iPad|device|mobile)
    how do I (connect|get on with|join on|use) my (phone|tablet)
    (what's|give me) the (pairing code|address of the page|web address|code for my phone)
  check_yourself: |
    (check|test) (yourself|your hearing|your microphone|the microphone|the mic|the sound)
    (do|run) a (sound check|self check|self test|microphone test|mic check)
  shut_down: |
    (shut|power|switch|turn) (yourself|the box|everything) (off|down)
    (power down|switch off|turn off|shut off|shutdown|go to sleep) [now|for the night]
    (we're done for (tonight|today|the night)|that's all for tonight|good night|we're packing up), (shut down|switch off|power off)
    we're (done|finished) for (the evening|the day), (turn yourself off|shut down)
  help: |
    what (can|do) you (do|understand|know how to do)
    what (can|should) (I|we) (say|ask|tell) [to] you
    (what are|list|tell me) (the|your) (commands|options|phrases)
    (help me|I need help|help us out|how do I use you|how do you work|how do I talk to you|what commands are there)
    (what can I ask|what do I say|what are you for|what else can you do|give me some help|I don't know what to say)
  teach: |
    (teach|show|tell) (us|me) how to play [this|the game]
    (how does this game work|how do you play this [game]|how is this played|explain the game|explain the rules [to us]|what are the rules)
    (we've never played|we're new|I'm new to this|it's our first time|none of us know the rules), (teach us|how does it work|walk us through it)
    (walk|talk|take) us through (the rules|a game|it|the basics)
    (start the tutorial|give us a tutorial|teach us the game|we want to learn)
  set_up: |
    (help|walk|talk|guide) (us|me) (with|through) [the] (setup|set up|character creation)
    help (us|me) (make|create|build|fill in) (a character|our characters|the scroll|a manor)
  next_step: |
    (go on to|give us) the next step
    skip (this|that) (step|question)
  stop_teaching: |
    (stop|end|quit|skip|cancel) the (lesson|tutorial)
    (we know how to play|that's enough teaching|we can take it from here)
  shorten_timer: |
    (take|knock|remove|subtract|cut|shave) {length} (off|from|off of) [the|my] [{timer}|{timer:length}] timer
    (take|remove) {length} (off|from) [the|my] timer (for {timer:length}|named {timer}|called {timer}|for {timer})
    (reduce|decrease|shorten|cut) [the|my] [{timer}|{timer:length}] timer by {length}
    (reduce|decrease) [the|my] timer (for {timer:length}|named {timer}|for {timer}) by {length}
    make the [{timer}] timer {length} shorter
    (reduce|decrease) [the] timer in [the] {timer} by {length}
    shorten it by {length}
  restart_timer: |
    (restart|reset) [the|my] [{timer}|{timer:length}] timer
    (start|run) (the|my) [{timer}] timer (over|again from the beginning)
    (restart|reset) [the|my] {timer:length} timer
    start the {timer} timer again
  talk talk=less: |
    (talk|say|speak|chat|announce) [a bit] less [often]
    (be less chatty|you talk too much|stop talking so much|don't talk so much|fewer announcements|keep it brief|less talking|less commentary)
  talk talk=more: |
    (talk|say|tell us|announce) [a bit] more [often]
    (be more chatty|be talkative|announce everything|more commentary)
  talk talk=normally: |
    (talk|speak) (normally|as usual|the normal amount)

dismissals: |
  (never mind|nevermind|forget it|nothing|no matter|it doesn't matter|ignore me|leave it|forget I asked|not you|I wasn't talking to you|as you were)
  (thank you|thanks|cheers|thanks a lot|good job|well done|nice one|you're the best|great, thanks|perfect|got it)
  (cool|great|okay|good|awesome|understood|fair enough|sorry, nothing)

questions:
  next: |
    what (now|next|happens next|happens now|comes next|is next)
    what (do|should|can) (we|I) do (now|next|here)
    (what are we waiting for|what are you waiting for|what's the next step|what are our options|we're stuck|I'm lost|where do we go from here)
  played: |
    how long (have we been (playing|going|at it)|have we played|has this game (been going|taken)|ago did we start|did that take)
    how (much time|many minutes) (has passed|have gone by|have we used|has elapsed|have we been playing) [so far]
    (what's the elapsed time|how far in are we)
  best: |
    what (is|was) (our|the|the table's) (best|high|highest|top|record) score [ever|so far]
    (what's our record|what's the score to beat|what's the best we've ever done|are we beating our best|what's our personal best)
  games: |
    how many (games|exams|times|sessions) have we (played|done|finished) [so far|before]
  which_game: |
    (what|which) (game is this|games do you know|games can we play|other games are there|are we playing)
  last_roll: |
    what (was|did you get on) (the last|that|the previous|my) roll
    what did (I|we|you|he|she) [just] (roll|get)
    (what were the dice|what did the dice say|read me those dice again|what came up)
  last_step: |
    what (did you just (do|hear|record|count)|was the last (thing you did|call|move|thing that happened)|would undo take back)
    (did you (get|hear|catch|count) that|who threw the last star|who threw that)
  paused: |
    (is the (game|clock|timer) (paused|running|stopped|going)|are we [still] paused)
  present: |
    (are you (there|listening|awake|on|working)|can you hear (me|us)|hello|hi there|good evening|you there|who are you|what's your name|testing)
    (you awake|anybody home)
  total: |
    (I|we) (got|rolled|threw) [a] (seven|nine|ten|eleven) (against|versus|and the target is|but needed|and needed|on a target of) [a] (five|eight|nine|twelve)
    (does|is) [a] (seven|eight|ten) (beat|enough for|good enough against|pass on) [a target of] (six|nine|eleven)
    (the total is|that's a total of) (six|ten), (target|the target was|I need) (seven|eight)

rules:
  saving:
    answer: Every step is saved as you play. Switch off whenever you like, and the game will be here when you come back.
    asks: |
      (can you|will you|how do I) (save|keep|remember) (the game|our progress|this|where we are) [for next time|for later]
      (save|store|bookmark) (the game|our game|our progress|this) [we have to go|for another day]
      (is the game saved|will we lose our progress|can we carry on another day|do I need to save)
  listening:
    answer: I listen for the game's shouts and for my name. Nothing leaves this box, and I keep no sound unless I was started with recording on.
    asks: |
      (are you recording us|do you keep what we say|are you always listening|does this go to the internet)
  correcting:
    answer: Say my name and then undo, or just tell me what is right. Every figure that I hold can be corrected.
    asks: |
      (how do I correct you|what if you mishear|how do we fix a mistake|what do I do if you get it wrong)
  voices:
    answer: I learn each voice from its shouts, starting with the roll call. If I credit the wrong player, say that was, and the colour, and I learn from that too.
    asks: |
      (can|do|will) you (learn|know|recognise|recognize|remember) (our voices|my voice|who is speaking|who is talking)
      (how do you know who shouted|can you tell our voices apart|learn my voice|how do we train you)

chat: |
  what's the weather [like|going to be] [today|tomorrow|outside]
  (order|get|buy|bring) (us|me) (a pizza|some food|a taxi|more beer|a coffee|some snacks)
  (play|put on|turn up|stop|skip) (some music|the music|a song|something epic|the radio|some jazz|this track)
  (turn|switch) (on|off|down) the (lights|heating|TV|fan|oven)
  (dim the lights|open the window|lock the door|make some tea|feed the cat|take a photo|print the rules)
  (call|text|email|phone) (my mum|Dave|the restaurant|my boss|everyone) [that I'm late]
  (tell|sing|read) (me|us) (a joke|a story|a song|the news|a riddle|a poem)
  (who won the football|what's the capital of Japan|how tall is Mount Fuji|what's the meaning of life|who is the president|were ninjas real|what's the date today)
  (translate that into Japanese|how do you say ninja in French|what's twelve times nine|look that up online|search the web for that|add milk to the shopping list)
  (you're|you are) (useless|so smart|funny|creepy|a bit slow|my favourite|no fun|cheating|a good box)
  (do you like ninjas|are you alive|who is your favourite player|do you ever get bored|are you having fun|what do you think)
  (is|was) (a funny name|what they call a teacher|the old master in my story|a really cool gadget|pretty clever)
  (said|says|told me|taught me|always said) (to be patient|we must never give up|that the mountain does not move|to strike first)
  (forgive me|I have failed you|I will avenge you|I have returned|it is an honour|teach me your ways), [master]
  (walks in and bows|strokes his beard|looks at us with disappointment|is dead|draws his sword|nods slowly)
  (I'm|we're|he's) (hungry|tired|so bad at this|having a great time|going to lose|getting a drink|late for work)
  (this game is|that was|this is) (great|so much fun|hilarious|ridiculous|awesome|terrible|close|a good round|taking ages)
  (these dice|the dice|my dice) (hate me|are cursed|are loaded|fell on the floor|are so pretty)
  (what a roll|nice roll|that was a terrible roll|I always roll badly|I love rolling dice|we're on a roll|I hate timers)
  (does anyone want|who wants|who ate|where are|is there any more) (a drink|the crisps|pizza|my keys|tea)
  (where's the bathroom|whose phone is that|what's for dinner|did you see that film|when are we meeting next week|who is at the door)
  (my brother|my friend|the cat|my mum) (plays this too|is coming over|knocked over the dice|called five minutes ago|has two dogs)
  (it took me|the bus was late by|I was stuck in traffic for|dinner was) (twenty minutes|an hour|ten minutes) [today]
  (I wish I could undo my haircut|time flies|we had a break earlier|I lost track of time|I used to play this years ago)
  (make me win|fudge the roll|give me a good roll next time|rig the dice|cheat for me|let us win)
  (change your voice|speak French|talk like a pirate|delete the history|update yourself|connect to the wifi|record a video)
  (and then|so anyway|I mean|the thing is|um so like|blah blah|well I don't know)
  (two|five|seven|a six|twelve|ten minutes ago|about four|three of us)
  there (was|is) (a long silence|a pause in the conversation|a lot of time for that|an awkward break)
  (the pizza|the food|dinner|the delivery guy) is (here|ready|late|cold)
  (set|turn|put) the (thermostat|heating|oven|air conditioning) (to|up to) (twenty|eighteen|two hundred)
  (pause|resume|stop|restart|mute|turn up|turn down) (the|my) (podcast|film|TV|music|video|playlist)
  (open|close|turn off|turn on) the (garage door|lights|blinds) in (five minutes|an hour)
  (cancel|book|move) (my|the) (dentist|appointment|taxi|order|meeting)
  (what time is it really|what's the time in Tokyo|when does the shop close)
  (five minutes|half an hour) is (not enough|plenty|a long time|nothing|ages)
  (the timer|the clock|the score|this game|the volume) is (fine|good|wrong|broken|great|the best)
  (I|we) (hate|love|like|can't stand|am sick of) (the timer|this game|dice|that sound)
