# Ideas to start a story from, and the recap.
lists:
  idea: [mission, enemy, obstacle, place, twist, name]

asks:
  idea: A mission, a foe, an obstacle, a setting, a twist or a name?

commands:
  idea:
    say: ["give (us|me) (a|an|another|a new) {idea}", "(another|new) {idea}", "make up (a|an) {idea}"]
    examples: [give us a mission, give us an obstacle, another twist, make up a name]
    help: or an enemy, obstacle, place, twist or name
    confirm: Shall I make up a new {idea}
    label: Give us an idea
  another:
    say: ["another [one]"]
    examples: [another]
    help: draw again, after a mission or any other idea
    confirm: Shall I make up another
    label: Another idea
    card: false
  say_mission:
    say: ["(what is|what's) our mission"]
    examples: [what is our mission]
    help: say the mission that Sensei gave
    label: Say the mission
    kind: question
    card: false
  drop_mission:
    say: ["drop the mission"]
    examples: [drop the mission]
    help: take it off the screen
    confirm: Shall I drop the mission
    label: Drop the mission
    card: false
  recap:
    say: ["[give us a] recap"]
    examples: [recap]
    help: the story so far, in a few sentences
    kind: question
  last_time:
    say: ["what happened last time"]
    examples: [what happened last time]
    help: a recap of the last time that you played
    kind: question
    card: false
