# What Sensei says in the raid. It never says its own name, because it would hear itself being called.
# Everyone hears these lines, so no happening may carry anything that is hidden from the attacker.

report: >
  {% if view.outcome %} {{ view|verdict }}
  {% elif view.stage == "quick" %} Quick rolls, with no manor set up. {{ "The alarm is raised." if view.alarm }}
  {% elif view.stage == "setup" %} Setting up {{ view.mission }} by {{ view.time }}.
  {% else %}
    Turn {{ view.turn }}, {{ view.phase }} phase. {{ "The alarm is raised" if view.alarm else "No alarm" }}.
    {{ view.ninjas_left|counted("ninja") }} and {{ view.grenades|counted("grenade") }} left.
    {% if view.points %} The defender has {{ view.points.defender|counted("point") }}. {% endif %}
  {% endif %}
greeting: >
  {{ "Second game, with sides switched." if view.game_number == 2 }}
  {% if view.stage == "setup" %} Tell me to start the raid when you are ready.
  {% else %} Ask for any roll, such as sneak attack. To play the whole manor, tell me to place at random. {% endif %}
help: >
  Say my name, then:
  {% if view.stage == "quick" %}
    awake roll for three, sneak attack, attack, grapple, throw smoke, blowpipe, shuriken, move a guard, or priority.
    For the whole manor: place at random.
  {% elif view.stage == "setup" %} night raid, day raid, the mission is theft, place at random, or start the raid.
  {% else %}
    ninja enters the {{ view.first_room }}, noise in the {{ view.first_room }}, kill the sleeper, attack samurai one,
    sound the alarm, or next turn.
  {% endif %}

happenings:
  # Setting up
  noted: {tone: done}
  nearly_placed: >
    That may say where something is hidden, so I have done nothing with it.
    The defender can type one thing at a time, such as: place the prize, and then where it is.
  manor_is: "{{ name }} has {{ spaces }} spaces."
  terms_are: >
    {% if changed == "time" %} A {{ terms.time }} raid.
    {% elif changed == "mission" %} The mission is {{ terms.mission }}.
    {% else %} Playing {{ "with" if terms[changed] else "without" }} the {{ changed }}. {% endif %}
  placed_at_random: I have hidden the defenders at random.
  placed_from_file: The defenders are hidden, and I have rolled who is awake.
  placed_already: The defenders are where you left them.
  bad_placement: The placement breaks the rules. The defender's view shows how.
  bad_placement_file: The placement breaks the rules. {{ rules|map("sentence")|join(" ") }}
  begun: The {{ terms.time }} raid begins.

  # Moving and waking
  moved:
    - {tone: done, say: "{{ figure|named|capital }} is {{ figure.space|place }}."}
    - {say: "{% if leapt_from %}That is more than one space from the {{ leapt_from }}.{% endif %}", talk: normal}
  strayed: In the smoke, {{ figure|named }} goes towards {{ hour }} o'clock. Tell me if that leads elsewhere.
  patrolled: The guard walks {{ rolled.total|counted("inch", "inches") }} towards {{ rolled.faces[0] }} o'clock.
  sighted: "{{ space|contents }}"
  awake_roll: >
    {% if rolled.woke %}
      {{ rolled.woke|number|capital }} {{ "wakes" if rolled.woke == 1 else "wake" }}, and may raise the alarm.
    {% else %} Nobody wakes. {% endif %}
    {{ rolled|read_out if rolled.faces|length <= 6 }}
  sentry_roll: "{{ rolled|read_out }} The sentry is {{ 'awake' if rolled.woke else 'asleep' }}."
  sentries_rolled: >
    {% for each in sentries %}
      {{ each|named|capital }} {{ each.space|place }} is {{ "awake" if each.awake else "asleep" }}.
    {% endfor %}
  woke: "{{ woken|group|capital }} {{ 'wakes' if woken|length == 1 else 'wake' }}, and may raise the alarm."
  nobody_wakes: The sleepers in sight sleep on.
  rolled_in_secret: {tone: chime, say: I have rolled for the blinded rooms in secret.}
  noticed: Those already awake see the ninja, and may raise the alarm.
  alarm: {tone: alarm, say: The alarm is raised! That is noise.}
  all_quiet: The alarm is off.
  nobody_turns_out: No samurai comes out.

  # Combat and gear
  struck: >
    {{ rolled|contest }}{% if penalty %}, less {{ penalty|number }}{% endif %}. {{ wounds[rolled.outcome] }}.
    {{ "A silent kill." if down and not noisy }}
    {% if down and (foe or noisy) %} {{ foe|named|capital }} is out.
    {% elif foe and foe.wounds > 1 and rolled.outcome in ("light", "grievous") %}
      {{ foe|named|capital }} {{ foe|condition }}.
    {% endif %}
    {% if noisy and may_shout %} That is noise and {{ foe|named }} may raise the alarm.
    {% elif may_shout %} {{ foe|named|capital }} may raise the alarm.
    {% elif noisy %} That is noise.
    {% elif not down %} No noise. {% endif %}
  strikes: "{{ striker|named|capital }} strikes, at rank {{ rank }}."
  wound_means: "{{ wounds[wound] }}. {{ consequences[wound] }}"
  stands: "{{ figure|named|capital }} {{ figure|condition }}."
  others_roll: The other sleepers there roll at plus one.
  grappled: "{{ rolled|read_out }} {{ hook_results[rolled.outcome] }}"
  smoke_thrown: >
    {{ rolled|contest }}. The smoke {{ "lands on target" if rolled.outcome == "success" else "misses its mark" }}.
    That is noise.
  smoke_dropped: Smoke, until the turn ends. That is noise.
  smoke_clears: The smoke clears.
  gear_left: "{{ count|counted(noun) }} left."
  emptied: The {{ weapon }} is out next turn{{ ", and must then be loaded" if weapon == "teppo" }}.
  teppo_loaded: The teppo is loaded.

  # Reminders of a rule. The roll is still made.
  no_grenades: By my count there were no grenades left.
  no_hook: By my count no hook was free this turn.
  dart_spent: By my count the blowpipe has already shot this turn.
  moved_and_shot: The blowpipe cannot move and shoot, and ninja {{ ninjas|map("string")|listed }} moved this turn.
  still_in_casket: By my count that weapon is not out of its casket yet.
  teppo_empty: By my count the teppo was not loaded.

  # Turns and the mission
  priority_rolled: >
    {{ rolled|contest }}.
    {% if rolled.outcome == "tie" %} A tie. Roll again. {% else %} The {{ rolled.outcome }} has priority. {% endif %}
  turn_is: Turn {{ turn }}.
  phase_is: "{{ phase|capital }} phase."
  unmasked: "{{ samurai|named|capital }} {{ samurai.space|place }} is the infiltrator, and is now {{ ninja|named }}."
  prize_taken: "{{ ninja|named|capital }} has the prize, and must escape with it."
  confirm_unsteal: {ask: "Ninja {{ bearer }} has the prize. Take it from him?"}
  prize_dropped: The prize falls there.
  ended:
    - {tone: gong, say: "{{ result|verdict }}"}
    - {say: "{{ 'Tell me to switch sides for the second game.' if not result.match }}", talk: normal}
  reopened: The raid goes on.
  new_match: A new match. Place the defenders, or tell me to place at random.
  sides_switched: Second game, with sides switched. Place the defenders, or tell me to place at random.

  # Questions
  confirm_reveal: {ask: "Reveal the {{ space }}?"}
  confirm_turn_out: {ask: "Reveal every room where a samurai is awake?"}
  confirm_rolled_already: {ask: "The sleepers there have rolled this turn. Roll again?"}
  confirm_faulty: {ask: "Begin anyway?"}
  confirm_noise: {ask: "Roll for the noise?"}
  confirm_noise_somewhere: {ask: "Roll for the noise {{ space|place }}?", answered_by: [noise]}
  confirm_wide_awake:
    ask: That one is awake. Is it a sneak attack, from behind? If not, say attack.
    answered_by: [attack, sneak]

  # Refusals
  under_way: The raid is under way. Ask for a new game first.
  not_in_sight: I have no such figure in sight.
  blinded: That room is still blinded.
  which_one: Which one? Say it again with a number or a space.
  whose_wound: "Whose? Say, for example: samurai two takes a light wound."
  who_strikes: "Who strikes? Say, for example: {{ striker|named }} attacks {{ ninja|named }}."
  no_space: This manor has no such space.
  no_ninja: I have no such ninja in play.
  no_sleeper: I have no such sleeper in sight.
  no_sentry: No sentry is waiting for a first roll.
  no_casket: I have no full casket in sight.
  no_prize: I have no prize in sight.
  no_infiltrator: No infiltrator is awake and in sight.
  not_over: This game is not over. Tell me who wins first.
  match_over: Both games are played. Ask for a new match.

answers:
  die: >
    {% set faces = about.get("figure+", [])|select("in", range(1, 7))|list %}
    {% if faces|length == 1 %}
      By {{ view.time }}, a {{ faces[0] }} means {{ "awake" if (faces[0] == 6) == (view.time == "night") else "asleep" }}.
    {% else %} A figure's die means awake on 1 to 5 by day, and only on a 6 at night. {% endif %}
  gear: "{{ view.grenades|counted('grenade') }} and {{ view.hooks|counted('hook') }} left."
  blowpipe: The blowpipe {{ "is ready" if view.blowpipe_ready else "has already fired this turn" }}.
  turn: Turn {{ view.turn }}, {{ view.phase }} phase.
  priority: >
    {% if view.priority %} The {{ view.priority }} has priority.
    {% else %} Nobody has priority yet. Ask me to roll for it. {% endif %}
  alarm: >
    {% if view.alarm %} Yes, the alarm is raised.
    {% elif view.noise %} No alarm, but there has been noise this turn.
    {% else %} No alarm, and all is quiet. {% endif %}
  mission: >
    The mission is {{ view.mission }}, by {{ view.time }}
    {%- if view.variations %}, with {{ view.variations|listed }} on{% endif %}.
    It is game {{ view.game_number }} of the match.
  prize: >
    {% if view.prize_bearer %} {{ view.prize_bearer|capital }} has the prize.
    {% else %}
      {% for space in view.spaces if space.prize %} The prize is in the {{ space.name }}.
      {% else %} No prize is in sight. {% endfor %}
    {% endif %}
  rooms: >
    Blinded: {{ view.spaces|selectattr("blinded")|map(attribute="name")|listed or "none" }}.
    In sight: {{ view.spaces|rejectattr("blinded")|map(attribute="name")|listed or "none" }}.
  neighbours: >
    {% for space in view.spaces if space.name == about.get("space") %}
      The {{ space.name }} adjoins the {{ space.adjoins|listed }}.
    {% else %} Ask me that with a room's name. {% endfor %}
  winner: >
    {% if view.outcome %} {{ view|verdict }}
    {% else %}
      Nobody has won yet. {% if view.points %} The defender has {{ view.points.defender|counted("point") }}. {% endif %}
    {% endif %}

terms:
  wounds:
    none: No wound
    stunned: Stunned
    light: A light wound
    grievous: A grievous wound
    critical: A critical wound
  consequences:
    light: From a sneak attack, that is noise, and the target may raise the alarm.
    grievous: From a sneak attack, that is a silent kill.
    critical: The target is out.
  hook_results:
    success: The hook holds, with no noise.
    failure: The hook misses, with no noise.
    fumble: A fumble. That is noise.

panel:
  Dice: the last roll again; hold for priority
  Green light: all is quiet
  Red light and the bar: pulsing after noise this turn, blinking once the alarm is raised
keys: {d: roll again, D: priority, s: status}
