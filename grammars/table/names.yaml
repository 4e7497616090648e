# The players' names. Each name is also added to every list that holds its colour.
rules:
  the_player: "[the] {colour:player} [player|ninja]"
  from_now: "(now|from now on|tonight|today|instead|for tonight|this time|in this game)"
  is_named: "(is [now] (called|named|known as)|(wants|would like|takes) the name|goes by [the name [of]]|(wants|would like|likes|prefers|is going) to be (called|known as)|(will|should|shall) be (called|known as))"
  name_is: "[new|ninja|real] (name|nickname|codename|code name) (is [now|actually]|should be|will be)"

asks:
  player: Which colour?
  nickname: What is the name?

commands:
  name:
    say: ["{colour:player} is called {text:nickname}"]
    also:
      - "[<from_now>] <the_player> <is_named> {text:nickname} [<from_now>]"
      - "[<from_now>] <the_player> <name_is> {text:nickname} [<from_now>]"
      - "[<from_now>] [you can|we|we'll|we will] (call|name|rename|refer to|be calling|start calling) (<the_player>|me) [as|to] {text:nickname} [<from_now>]"
      - "(change|set|make|switch) ({colour:player}|my) name [to] {text:nickname}"
      - "give ({colour:player}|me) the name {text:nickname}"
      - "[<from_now>] (my <name_is>|(I am|I'm) (called|known as)|I go by|[I want to] be called|the name is) {text:nickname} [<from_now>]"
      - "(I am|I'm|this is) {colour:player} [and] (call me|my name is|(I am|I'm) called) {text:nickname}"
      - "{text:nickname} (is playing|plays|is playing as|plays as|will play) {colour:player} [<from_now>]"
    examples: [Red is called Kestrel]
    help: name a player
    confirm: Shall I use the name {nickname} for {player}
    label: Name a player
  unname:
    say: ["forget the name of {colour:player}"]
    also:
      - "(forget|remove|clear|drop|delete|reset) ({colour:player} name|my name|the name [of|for] {colour:player})"
      - "{colour:player} has no name [any more|anymore]"
      - "stop (calling (me|him|her|them)|using the name) {colour:player}"
    examples: [forget the name of Red]
    help: go back to calling a player by colour
    confirm: Forget the name of {player}
    label: Forget a name
    card: false
  names:
    say: ["[what are] our names"]
    also: ["[(what are|list|say|read out|tell us|tell me) [the|our|everyone|all the]] names", "who [is] who", "what [is] {colour:player} (called|name)", "who [is] {colour:player}", "what colour [is] {colour:player}"]
    examples: [what are our names]
    help: say each player's name and colour
    label: Say the names
    kind: question
    card: false
  record:
    say: ["[what is] the record of {colour:player}"]
    also:
      - "[what [is]|(tell|give|read|show) (me|us)] ({colour:player}|my) (record|stats|statistics|favourite call|favorite call|best score|personal best)"
      - "[what [is]] [the] (record|stats) (of|for) {colour:player}"
      - "what are ({colour:player}|my) (stats|statistics)"
      - "how many (games|exams|times) (has {colour:player}|have I) (played|passed|won)"
    examples: [what is the record of Red]
    help: say a name's games, passes, best score and favourite call
    label: A player's record
    kind: question
    card: false
