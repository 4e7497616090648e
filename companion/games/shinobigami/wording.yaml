# What Sensei says in Shinobigami. Everyone hears it, so no line may hold a Secret, an Ohgi or a hidden Plot.
# In a happening, `who` and `other` are characters' names.

report: >
  {% if not view.ninjas %} There are no characters yet.
  {% elif view.phase == "ended" %} The session is over. Merit: {{ view.players|each_with("merit") }}.
  {% else %}
    {{ view|stage|join(", ") }}. Life Points: {{ view.ninjas.values()|each_with("life") }}.
    {% if view.combat and view.combat.awaited %} No Plot yet from {{ view.names(view.combat.awaited) }}. {% endif %}
  {% endif %}
greeting: >
  {% if view.ninjas %} I have {{ view.names(view.ninjas) }}. Ask for a check, or for the next scene.
  {% else %} Say my name and, for example, Red joins Kurama. Then, Red learns Footwork. {% endif %}
help: >
  {% if view.combat %}
    Say, for example: count us down, Red plots four, Red attacks Blue, Blue dodges, next round, or end combat.
  {% elif view.ninjas %}
    Say, for example: Red checks Climbing, I meant Ropework, Red loses Stealth, next scene, or start combat.
  {% endif %}

happenings:
  # Sheets and information
  joined: {tone: join, say: "{{ who }} joins the {{ clan }}."}
  written: {tone: done}
  stored: {tone: done, say: "I have stored {{ who }}'s {{ line }}."}
  replaced: {tone: done, say: "I have replaced {{ who }}'s {{ line }}. Undo brings back the old one."}
  cleared: {tone: done, say: "{{ who }} has no {{ line }} now."}
  secret_fixed: {tone: done, say: "I have corrected {{ who }}'s Secret. Those who knew it still do."}
  unknown_again: Nobody else knows {{ who }}'s new {{ fact }}.
  learned: "{{ who }} learns {{ skills }}."
  forgot: "{{ who }} forgets {{ skill }}."
  fights_with: "{{ who }} fights with {{ skill }}."
  is_player: "{{ who }} is a player."
  is_villain: "{{ who }} is the game master's."
  retired: "{{ who }} retires. Undo brings them back."
  loaded: I have {{ names }}.
  unchanged: I have {{ names }}, as you left off.
  answers_to: Call them {{ colour }}.
  left_out: "I left out: {{ parts }}."
  unusual: "Warning: {{ name }} has {{ oddities|map('term', oddity_names)|listed }}, but can play."
  standing: >
    {{ ninja.name }} has {{ ninja.life|counted("Life Point") }}.
    {% if ninja.lost %} Lost: {{ ninja.lost|terms }}. {% endif %}
    {% if ninja.ailments %} Ailments: {{ ninja.ailments|terms }}. {% endif %}
    {% if ninja.usable %} Usable skills: {{ ninja.usable|terms }}. {% endif %}
  gear_is: "{{ who }} has {{ count }} {{ gear }} gear."
  merit_is: "{{ who }} has {{ count }} merit."
  feels: "{{ who }} feels {{ emotion }} for {{ other }}."
  knows: "{{ who }} knows {{ facts }}."
  knows_nothing: "{{ who }} has found out nothing yet."
  unknown: "{{ who }} does not know the {{ fact }} of {{ other }}."
  shared: By Emobond, {{ names }} will know it too.
  exposed: The Secret of {{ who }} is out.

  # Checks
  aimed:
    ask: >
      {{ name }}, {{ check.skill|titled }}. {{ needed|target(check.skill) }}
      {% if terms.modifier %} {{ terms.modifier|signed|capital }}. {% endif %}
      {% if terms.doomed %} It will fail, after this round's fumble.
      {% else %}
        {% if terms.fumble_value != 2 %} Fumble value {{ terms.fumble_value|number }}. {% endif %}
        {{ needed|chance(terms) if with_odds else "Roll." }}
      {% endif %}
    answered_by: [roll_2d6]
  checked: >
    {{ name }}, {{ judged.check.skill|titled }}. {{ judged|target(judged.check.skill) }}
    {% if rolled.own %} Total {{ rolled.total|number }}
    {%- else %} {{ rolled.faces|say_faces }}
      {%- if judged.terms.modifier %}, {{ judged.terms.modifier|signed }}{% endif %}
    {%- endif %}:
    {{ "Critical" if judged.outcome == "critical" else judged.outcome }}
    {{- ", after this round's fumble" if judged.terms.doomed }}.
  plain_roll: "{{ rolled|in_words }}"
  aided: "{{ sign }} one for {{ other }}."
  flashback_check: "{{ who }}, tell your Secret: the flashback reveals it to everyone. Plus three on your next check."
  flashback_damage: "{{ who }}, tell your Secret: the flashback reveals it to everyone. One more damage on your next hit."
  spent_gear: "{{ who }} spends {{ gear }} gear, and has {{ count }} left."
  shaken: "{{ who }} is at minus one for this cycle."
  dropped_gear: "{{ who }} loses one {{ gear }} gear."
  no_gear_to_drop: "{{ who }} loses a piece of gear, if they have any."
  second_recovery: The Critical earns a second recovery.
  leak: The others each learn a Secret or Location that {{ who }} holds.
  no_harm: No harm done.

  # Damage and ailments
  damage: "{{ count }} damage."
  lost: "{{ who }} loses {{ categories }}."
  down: {tone: down, say: "{{ who }} has no Life Points left."}
  recovered: "{{ who }} recovers {{ category }}."
  suffers: "{{ who }} suffers {{ ailment|titled }}{{ effects.get(ailment, '') }}."
  switched_off: "{{ thing }} is off."
  cured: "{{ who }} is cured of {{ ailment }}."
  harmed_by: "{{ cause }}: one damage to {{ who }}."
  marked_for: "{{ who }} had damage to mark, so I have taken {{ categories }}."

  # Scenes
  cycle: Cycle {{ count }}.
  scene: "{{ kind }} for {{ who }}."
  climax: {tone: gong, say: "The Climax. Everyone fights, to the last Life Point."}
  merit: {tone: gong, say: "The session is over. Merit: {{ scores }}."}
  timer: Each scene has a {{ minutes }} minute timer, from now.
  timer_off: The timer is off.
  time_up: {tone: chime, say: "Time is up for this scene."}
  ohgi: Nobody here knows the Ohgi of {{ who }}. It takes effect.
  ohgi_broken: The Ohgi is broken.
  ohgi_holds: The Ohgi holds.

  # Combat
  combat: Combat.
  may_join: "{{ names }} may join, by Emobond."
  battlefield: "{{ battlefield|titled }}{{ effects.get(battlefield, '') }}."
  order: >
    {% for plot, names in plots.items() %}
      {{ "Then" if not loop.first }} {{ names|listed }} on {{ plot|number }}{{ ", simultaneous" if names|length > 1 }}.
    {% endfor %}
    {{ "Fumble values are one higher." if congested }}
  entered: "{{ who }} is in the fight."
  round: Round {{ count }}.
  passed: "{{ who }} passes."
  round_lost: "{{ who }} fails every check this round."
  dodged: "{{ who }} dodges."
  paid: "{{ who }} pays {{ cost }}, and has {{ count }} Plot left. I have no such Ninpo on the sheet, so ask for its check."
  equipped: "{{ ninpo }} is always active."
  out: "{{ who }} is out of the fight."
  falling: "{{ who }} is out of the fight, but is on the same Plot and may still attack."
  withdrew: "{{ who }} withdraws."
  won: "{{ who }} wins, and claims information, an Emobond or a Prize."
  won_climax: "{{ who }} wins the Climax. Tell me who completed a Mission or Secret, then end the session."
  combat_over: The fight is over, with no winner.
  prize: "{{ who }} has the Prize."

  # Reminders of a rule. Play goes on.
  many_skills: That makes {{ count }} skills, where six is usual.
  many_ninpo: That makes {{ count }} Ninpo besides Close Combat Attack, where four is usual.
  no_secret: I have no Secret for {{ who }}.
  cannot_break: "{{ who }} may not break this Ohgi. Only those who knew it before this use may try, once each."
  few_clan_skills: Three of the six are usually from {{ category }}.
  no_life: "{{ who }} has no Life Points, and cannot act."
  is_out: "{{ who }} is out of the fight."
  was_out: "{{ who }} was out of the fight, and is back in."
  missing: "{{ who }} is Missing in Action, and barred from this scene."
  not_their_scene: This scene belongs to {{ who }}.
  second_scene: "{{ who }} has had a scene in this cycle."
  second_gain: "{{ who }} has already made this scene's check."
  no_gear: By my count, {{ who }} had no {{ gear }} gear.
  breakdown: "{{ who }} has Breakdown, which bars gear."
  no_emobond: I have no Emobond from {{ who }} to {{ other }}.
  wrong_emotion: "{{ who }} feels {{ emotion }} for {{ other }}, which works the other way."
  does_not_know: As far as I know, {{ who }} does not know the {{ fact }} of {{ other }}.
  ohgi_this_cycle: "{{ who }} has already used the Ohgi in this cycle."
  used_this_round: "{{ ninpo }} was already used this round."
  second_attack: "{{ who }} has already attacked this round."
  too_costly: "{{ cost }}, and {{ who }} has {{ count }} Plot left."
  out_of_range: "{{ other }} is out of range: {{ ninpo }} reaches {{ count }}."
  cursed: "{{ ninpo }} is off, by the Curse."
  plots_missing: The Plots are not all in.
  everyone_fights: Every player fights in the Climax, and I have no Plot from {{ names }}.
  not_the_winner: I have no reward waiting for {{ who }}.
  not_a_loser: "{{ who }} was not in that fight."

  # Refusals
  no_check: There is no check to change or roll again.
  no_question: Say who, and what they do. For example, Red checks Climbing.
  no_fight: There is no fight. Say start combat.
  no_plots: Nobody has plotted yet.
  no_hit: No attack is waiting for {{ who }}. Name the skill of a dodge, or the kind of damage.
  no_target: Say whom {{ ninpo }} is used on.
  not_on_sheet: "{{ ninpo }} is not on the sheet of {{ who }}. Ask for a check of its skill."
  no_ninpo_costs: I have no Ninpo of cost {{ cost }} on the sheet of {{ who }}. Ask for a check of its skill.
  several_ninpo_cost: "{{ names }} each cost {{ cost }}. Say which one {{ who }} uses."
  no_ohgi: Say whose Ohgi it is.
  no_ohgi_skill: I have no skill for the Ohgi of {{ who }}. Say which skill breaks it.
  no_players: There are no players yet. Say, for example, Red joins Kurama.
  no_more_scenes: The cycles are over. To go back, name a cycle.
  themselves: I heard {{ who }} twice. Say that again?
  full_table: I can keep {{ players }} players, and {{ villains }} characters for the game master. Retire someone first.
  bad_name: I cannot take that name. {{ advice }}
  too_long: That is too long. Keep it to {{ limit }} characters.
  unsayable_ninpo: A Ninpo's name needs a word that can be said.
  nothing_held: No check is waiting for a jinx.
  two_texts: That seems to hold a Secret or an Ohgi too, so I have stored none of it. Give each on a line of its own.
  nearly_private: >
    That may hold a Secret or an Ohgi, so I have done nothing with it.
    To store one, type, for example, Red Secret is, and then its text.
  only_a_remark: That sounds like a remark, so I have changed nothing. To store it, type it after a colon.
  too_many_ninpo: A sheet holds {{ limit }} Ninpo. Drop one first.

  # Questions
  ask_wound:
    ask: "{{ who }} has {{ count }} damage to mark. Which Life Point?"
    answered_by: [answer, lose]
  ask_another_wound:
    ask: "{{ who }} has already lost {{ category }}. Which other?"
    answered_by: [answer, lose]
  ask_recovery:
    ask: "{{ who }} may recover one: {{ choices }}?"
    answered_by: [answer, recover, cure]
  ask_affliction:
    ask: The attacker chooses. Which ailment does {{ who }} suffer?
    answered_by: [answer, suffer]
  ask_plots:
    ask: Choose your Plots, then tell me each one.
    answered_by: &plotting [plot, countdown, reveal, enter, battlefield]
  ask_countdown:
    ask: Three. Two. One. Show your Plots!
    answered_by: *plotting
  ask_next_plot:
    ask: "{{ who }} has plotted."
    answered_by: *plotting
  ask_more_fighters:
    ask: "{{ who }} has plotted. If {{ names }} will not fight, say that is everyone."
    answered_by: *plotting
  ask_late_plot:
    ask: "{{ who }}, choose your Plot."
    answered_by: *plotting
  ask_plot_again:
    ask: "{{ who }}, say your Plot again?"
    answered_by: *plotting
  ask_dodge:
    ask: "{{ who }} may dodge with {{ skill }}, or escape."
    answered_by: [dodge, escape, take_hit, roll_2d6]
  ask_dodge_in_climax:
    ask: "{{ who }} may dodge with {{ skill }}."
    answered_by: [dodge, escape, take_hit, roll_2d6]
  ask_break:
    ask: "{{ names }} may try to break the Ohgi of {{ who }}."
    answered_by: [break_ohgi]
  ask_jinx:
    ask: "Before the Secret is shown, {{ names }} may force a reroll. If not, say: let it stand."
    answered_by: [reroll, let_stand]
  ask_which:
    ask: "{{ choices }}? First or second?"
    answered_by: [answer, meant]

  # Questions that need a yes
  confirm_own_secret: {ask: "A ninja may not tell their own Secret. Allow it?"}
  confirm_no_escape: {ask: "Nobody escapes the Climax. Allow it?"}
  confirm_second_flashback: {ask: "That would be a second flashback, and it reveals the Secret. Allow it?"}
  confirm_early_flashback: {ask: "A flashback belongs in the Climax, and reveals the Secret. Allow it?"}
  confirm_secrets_out: {ask: "Every Secret is out. Start the Climax?"}
  confirm_hit_waiting: {ask: "A hit still waits for its dodge. Does it land?"}
  confirm_drop_reward: {ask: "{{ name }} has not claimed the reward for the fight, and would lose it. Go on?"}
  confirm_outsiders_ohgi: {ask: "{{ name }} is not in the fight, and the fighters would learn the Ohgi. Use it?"}
  confirm_late_reroll: {ask: "That Secret may have been read already. Roll again anyway?"}
  confirm_large_fix: {ask: "That is more than a typo, and those who knew the old Secret would see it. Go on?"}
  confirm_same_ninpo: {ask: "{{ name }} has {{ ninpo }} already. Replace it?"}
  confirm_early_reveal: {ask: "Some Plots are not in. Reveal the rest?"}

answers:
  secret: I never say a secret aloud. Those who know it can read it on their own page.
  prize: "{{ view.names([view.prize]) if view.prize else 'Nobody' }} has the Prize."
  cycle: >
    {{ view|stage|first }}.
    {% if view.phase == "cycles" %} {{ (view.cycles - view.cycle)|counted("more cycle") }} before the Climax. {% endif %}
  scene: "{{ view|whose_scene }}"
  order: >
    {% if not view.combat %} {{ view|whose_scene }}
    {% elif view.combat.revealed %}
      {% for plot, tied in view.combat.plots.items()|groupby(1)|reverse %}
        {{ "Then" if not loop.first }} {{ view.names(tied|map("first")) }} on {{ plot }}.
      {% endfor %}
    {% else %}
      The Plots are still hidden.
      {% if view.combat.awaited %} No Plot yet from {{ view.names(view.combat.awaited) }}. {% endif %}
    {% endif %}
  fight: >
    {% if view.combat %}
      {% set standing = view.names(view.combat.fighters|reject("in", view.combat.out)) %}
      Round {{ view.combat.round }}, {{ view.combat.battlefield|titled }}.
      {% if standing %} Still in: {{ standing }}. {% endif %}
    {% elif view.victory %} {{ view.names([view.victory.winner]) }} won the fight.
    {% else %} There is no fight just now. {% endif %}
  last_check: >
    {% if view.check %}
      {{ view.names([view.check.who]) }}, {{ view.check.skill|titled }}: {{ view.check.total }}
      {%- if view.check.target %} against {{ view.check.target }}{% endif %}, {{ view.check.outcome }}.
    {% else %} There has been no check yet. {% endif %}
  life: >
    {% for card in view|asked_about(about) %}
      {{ card.name }} has {{ card.life|counted("Life Point") }}
      {%- if card.lost %}, having lost {{ card.lost|terms }}{% endif %}.
    {% else %} {{ about|nobody }} {% endfor %}
  ailments: >
    {% for card in view|asked_about(about) %}
      {{ card.name }} has {{ card.ailments|terms or "no ailment" }}.
    {% else %} {{ about|nobody }} {% endfor %}
  skills: >
    {% for card in view|asked_about(about) %}
      {{ card.name }} has {{ card.skills|terms or "no skills" }}
      {%- if card.usable != card.skills %}, but cannot use {{ card.skills|reject("in", card.usable)|terms }}{% endif %}.
    {% else %} {{ about|nobody }} {% endfor %}
  clan: >
    {% for card in view|asked_about(about) %}
      {{ card.name }} is of {{ "the " ~ card.clan|clan_title if card.clan else "no clan" }}
      {%- if card.cover %}, with the cover {{ card.cover }}{% endif %}
      {%- if card.conviction %}, with the conviction {{ card.conviction }}{% endif %}.
    {% else %} {{ about|nobody }} {% endfor %}
  ninpo: >
    {% for card in view|asked_about(about) %}
      {{ card.name }} has {{ card.ninpo|map(attribute="name")|listed }}.
    {% else %} {{ about|nobody }} {% endfor %}
  gear: >
    {% for card in view|asked_about(about) %}
      {{ card.name }} has {{ card|gear or "no" }} gear.
    {% else %} {{ about|nobody }} {% endfor %}
  bonds: >
    {% for card in view|asked_about(about) %}
      {{ card.name }} {% if card.emobonds %} feels {{ card|feelings(view) }}. {% else %} has no Emobond. {% endif %}
    {% else %} {{ about|nobody }} {% endfor %}
  mission: >
    {% for card in view|asked_about(about) %}
      {% if card.mission %} {{ card.name }} has this Mission: {{ card.mission.rstrip(".") }}.
      {% else %} {{ card.name }} has no Mission. {% endif %}
    {% else %} {{ about|nobody }} {% endfor %}
  merit: >
    {% for card in view|asked_about(about) %}
      {{ card.name }} has {{ card.merit }} merit.
    {% else %} {{ about|nobody }} {% endfor %}
  fumble_value: >
    {% for card in view|asked_about(about) %}
      {{ card.name }} fumbles on {{ card.fumble_value }} or less.
    {% else %} {{ about|nobody }} {% endfor %}

terms:
  effects:
    water: ": dodges are at minus two"
    high place: ": a fumble costs one damage"
    bad weather: ": every range is one longer"
    congestion: ": fumble values are one higher"
    extreme: ": each round may end in damage to all, and dropping out brings an ailment"
    breakdown: ": no gear"
    heavy wound: ": attack, information and emotion checks cost one damage"
    missing in action: ": barred from the scenes of others"
  oddity_names:
    no_clan: no clan
    few_skills: fewer than six skills
    many_skills: more than six skills
    few_clan_skills: fewer than three skills from the clan's category
    many_ninpo: more than four Ninpo besides Close Combat Attack

panel:
  Your button: hear your condition, and show your targets
  Dice: roll the check that is waiting, or 2d6; hold for one d6
  Sensei with dice: next round in a fight, or else next scene
  Your light: lit when active, pulsing until you plot, blinking when you must roll
  The bar: each die, then six for success or one for failure; it blinks for a Critical or a fumble
keys: {r b g: show a ninja, d: roll, s: status}
