# What Sensei says in the exam. It never says its own name, because it would hear itself being called.

report: >
  {% if view.phase == "roll_call" %} Game {{ view.level }} has not begun. Call the roll.
  {% elif view.outcome %} The exam is {{ view.outcome }}.
    {% if view.counting %} Team score {{ view.score }}: {{ view.thrown|by_colour }}. {% endif %}
  {% elif view.counting %}
    Team score {{ view.score }}: {{ view.thrown|by_colour }}.
    {{ view.front|title }} is Front. Stars: {{ view.stars|by_colour }}.
  {% else %} {{ view.front|title }} is Front. {% endif %}
greeting: >
  Game {{ view.level }}.
  {% if view.phase == "roll_call" %} Call the roll to begin. {% else %} {{ view.front|title }} is Front. {% endif %}
help: >
  {% if view.phase == "playing" %}
    Shout a colour and Front to tag,
    or shout Point, {{ "your Role's call" if "roles" in view.rules else "Problem" }} or Pass.
    To correct me, tell me who that was, or what to cancel.
  {% else %}
    To begin, each shout your colour. To choose a level, say my name and then, for example, game three.
  {% endif %}

happenings:
  # The start
  called: {tone: join}
  asked_front: {ask: "Who is Front?", answered_by: [set_front]}
  started:
    tone: join
    say: Begin. {{ front|title }} is Front. {% if length_s %}{{ length_s|duration }}.{% endif %}
    talk: normal
  drop_paused: {ask: "That would leave the paused exam unfinished. Shall I start a new one?", lasting: true}
  put_away: I have put the paused exam away. Undo brings it back.

  # The team
  joined: {tone: join, say: "{{ who|title }} joins{% if role %}, as {{ role }}{% endif %}."}
  no_free_role:
    ask: >
      No Role is free. Shall I add
      {% for who, name in offered.items() %} {{ "and one" if not loop.first else "a Role" }}
        called {{ name }} for {{ who|title }}{{ "?" if loop.last else "," }}
      {% endfor %}
    answered_by: [add_role]
    lasting: true
  bring_in: {ask: "{{ who|title }} is not in this exam. Shall I bring {{ who|title }} in?"}
  left: "{{ who|title }} has left the exam."
  leaves_after: "{{ who|title }} will not be in the next exam."
  team_is: >
    I have {{ players|length|number }} ninjas: {{ players|map("title")|listed }}.
    {% if too_many %} Tell me who is out, as in: {{ players[-1]|title }} leaves. {% endif %}

  # House rules
  role_added: "{{ role.name }} is now a Role. {{ role.reminder }}"
  role_dropped: "{{ name }} is no longer a Role."
  warnings_are: >
    {% if warnings %} I will warn you with {{ warnings|durations }} left. {% else %} I will give no warnings. {% endif %}
    {{ "This exam has no timer, though." if warnings and not timed }}

  # Throws
  threw: {tone: "{{ throw_tones.get(kind, 'lilt') }}"}
  down: {tone: down}
  must_tag: {say: "{{ front|title }} has {{ stars }} stars, and must tag.", talk: talkative}
  out_of_stars: {say: "{{ who|title }} is down. {{ 'Tag them in.' if must_be_tagged }}", talk: talkative}
  roles_swapped: Roles swap. {{ roles|who_is_what }}.
  no_problem_call: With Roles, Problem is not a call. Shout your Role's call, so that I count the star.
  front_moved: >
    Front throws a star only to tag. I had {{ was|title }} as Front, so I take it that {{ now|title }} is now.
    If not, tell me to undo.

  # The clock and the end
  tick: {tone: tick}
  warning: {say: "{{ seconds|duration }} left.", urgent: true}
  time_left: "{{ seconds|duration }} left."
  clock_restarted: "The clock is restarted: {{ left_s|duration }} left."
  clock_moved: "{{ by_s|abs|duration }} {{ 'added' if by_s > 0 else 'taken off' }}: {{ left_s|duration }} left."
  time_up: {tone: fail, say: Time is up. The exam is failed., urgent: true}
  passed: {tone: gong}
  reopened: The exam goes on.
  counted_aside: I counted {{ throws|counted("throw") }} since the Pass. {{ front|title }} is Front.
  still_playing: {ask: "Are you still playing?", answered_by: [reopen], lasting: true}
  leave_exam: {ask: "You seem to have played on since the Pass. Shall I leave this exam, and open the next?"}
  result: >
    {% if passed %} You passed, in {{ seconds|duration }}. {% else %} You did not pass. {% endif %}
    {% if thrown %} Team score {{ score }}
      {%- if not best %}
      {%- elif score > best %}, your best so far
      {%- elif score == best %}, level with your best
      {%- else %}, where your best is {{ best }}
      {%- endif %}: {{ thrown|by_colour }}.
    {% endif %}
  next_level: {say: "For the next level, ask me for game {{ level }}.", talk: normal}

  # Options and corrections
  level_is: Game {{ level }}. {{ new_at_level[level] }}
  switched: "{{ switches[rule] }} is {{ 'on' if on else 'off' }}."
  roles_are: "{{ roles|who_is_what }}."
  free_roles: "{{ names|listed }} {{ 'is' if names|length == 1 else 'are' }} free."
  explained: "{{ role.name }}. {{ role.reminder or 'Shout it to throw Front a star. Your table decides what for.' }}"
  front_chosen: "{{ who|title }} is Front. Tell me when to start."
  front_is: "{{ who|title }} is Front."
  stars_are: "Stars: {{ stars|by_colour }}."
  score_is: "{{ who|title }} has thrown {{ thrown }}."
  credited: That was {{ who|title }}.
  cancelled: Cancelled the last {{ call_names.get(kind, name) }}.
  struck: "{{ call_names.get(kind, name)|capital }} struck out."
  tag_assumed: Front throws a star only to tag, so I take it that Front changed. {{ front|title }} is Front.
  whispers_struck: >
    That gives a star back, so I have also struck out
    {{ "the Ninja Down" if count == 1 else count|counted("Ninja Down call") }} after it.
  scores_are: "Team score {{ score }}: {{ thrown|by_colour }}."
  pass_stands: The Pass stands.

  # Refusals
  still_going: The exam is still going.
  ran_out: The time ran out. Ask me to add some, or tell me that you passed.
  too_few: An exam needs two ninjas, so I cannot take another out.
  team_limits: The exam is for {{ fewest|number }} to {{ most|number }} ninjas.
  already_playing: "{{ who|title }} is already in the exam."
  was_not_playing: "{{ who|title }} was not in the exam at that call."
  bad_role_name: A Role's name is one to three plain words, of up to {{ longest }} letters in all.
  role_exists: "{{ name }} is already a Role."
  role_name_taken: "{{ name }} cannot be a Role, as I would take its shout for something else. Choose another word."
  name_the_role: "Give the Role a name, as in: add a Role called Gadget."
  too_many_roles: I can keep {{ most }} Roles besides the game's own. Drop one first.
  standard_role: "{{ name }} is one of the game's own Roles, so it stays. You can give its ninja another."
  too_many_warnings: I can keep {{ most }} warnings. Tell me again all the times that you want.
  own_tag: That call tagged {{ who|title }} in, so another ninja threw it.
  already_started: The exam has already begun.
  paused: The exam is paused. Tell me to resume, or ask for a new game.
  not_started: The exam has not begun.
  already_passed: You have already passed.
  no_throw: There is no such throw to correct.
  nothing_to_cancel: There is no {{ call_names.get(kind, name) }} to cancel.
  no_timer: There is no timer. Tell me a length first.
  no_roles: Roles are not in play in this game.
  no_stars: Stars are not counted in this game.
  not_playing: "{{ who|title }} is not in this exam."
  too_little_left: That would end the exam, which has {{ left_s|duration }} left.
  stars_do_not_add_up: That does not add up. The {{ players }} ninjas have {{ stars }} stars in all.

answers:
  front: "{{ view.front|title }} is Front."
  stars: >
    {% if not view.counting %} {{ not_counted }}
    {% elif about.get("who") in view.stars %} {{ about.who|title }} has {{ view.stars[about.who]|counted("star") }}.
    {% else %} Stars: {{ view.stars|by_colour }}. {% endif %}
  thrown: >
    {% if not view.counting %} {{ not_counted }}
    {% elif about.get("who") in view.thrown %} {{ about.who|title }} has thrown {{ view.thrown[about.who] }}.
    {% else %} Thrown: {{ view.thrown|by_colour }}. {% endif %}
  down: >
    {% if not view.counting %} {{ not_counted }}
    {% elif view.down %}
      {{ view.down|map("title")|listed }} {{ "is" if view.down|length == 1 else "are" }} down, with no stars.
    {% else %} No, nobody is down. {% endif %}
  must_tag: >
    {{ "Yes" if view.must_tag else "No" }}.
    {{ view.front|title }} has {{ view.stars[view.front]|counted("star") }}{{ ", and must tag" if view.must_tag }}.
  level: Game {{ view.level }}, with {{ view.rules|map("term", rule_names)|listed or "no optional rules" }}.
  outcome: >
    {% if view.outcome %} The exam is {{ view.outcome }}.
    {% elif view.phase == "roll_call" %} The exam has not begun.
    {% else %} The exam is still going. {% endif %}
  warnings: >
    {% if "timer" not in view.rules %} This exam has no timer.
    {% elif view.warnings %} I warn you with {{ view.warnings|durations }} left.
    {% else %} I give no warnings. {% endif %}
  players: "{{ view.stars|map('title')|listed }} are playing."
  mission: >
    The standard mission, in feudal Japan, is to assassinate the head of a manor, with no property damage and no trouble
    to the servants. Guards and family are fair game.
  pace: >
    {% if view.counting %} {{ view.score|stars_a_minute(view.seconds_played)|counted("star") }} a minute.
    {% else %} {{ not_counted }} {% endif %}

terms:
  not_counted: Stars are not counted in this game.
  throw_tones: {front: knocks, point: ping, problem: drop, goal: climb, enemy: drum, cheat: trill}
  call_names: {front: tag, down: Ninja Down, swap: Role swap}
  rule_names: {stars: stars, five_stars: the five-star rule, roles: Roles, timer: the timer, swapping: Role swapping}
  switches:
    stars: Counting stars
    five_stars: The five-star rule
    roles: Playing with Roles
    timer: The timer
    swapping: Role swapping
  new_at_level:
    1: Stars are thrown but not counted.
    2: You each have three stars, and every throw scores.
    3: You each take a Role, whose call replaces Problem.
    4: The rules stay the same, so try a Role that you have not had.
    5: The rules stay the same, so try it without the reminders.
    6: The exam has a timer, and fails when that runs out.
    7: The rules stay the same, so throw faster.
    8: Hand signals may replace the shouts, with the buttons keeping score.
    9: The rules stay the same, so learn every Role by heart.
    10: Front must tag a downed ninja at once, and the two swap Roles.

panel:
  Your button: answer the roll call, or join late; then throw a star
  Hold your button: take Front
  Dice: roll 2d6; hold for caltrops
  Sensei with dice: Pass
  Your light: lit when Front, blinking when you must tag, pulsing when down
  The bar: Front's stars; it blinks in the last minute
keys: {r b g: star, R B G: Front, d: 2d6, s: score}
