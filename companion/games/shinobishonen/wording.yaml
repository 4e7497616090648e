# What Sensei says in Shinobishonen. It speaks only in answer, apart from the scene timer's chime.

report: >
  Day {{ view.day }}. {{ view.hour|hour }}
  Turmoil is {{ view.turmoil|value }}. Shame is {{ view.shame|value }}. {{ view.climax_hours|climax }}
greeting: >
  {% if view.lines_drawn %} {{ view.hour|hour }} {{ view.hour|setter }}
  {% else %} Tell me the two ages and fill in the scroll, or simply begin. {{ view.hour|hour }} {% endif %}
help: >
  Say my name and then: test Moon body strength, sting turmoil, sting shame, next hour, seize the hour,
  or read the scroll. To fill it in: Moon is nineteen, set Moon body strength to three one,
  or write Moon body, and your words.

happenings:
  # Rolls. The result comes first, and the five dice last. The track is said back, so that a mishearing shows.
  tested: >
    The {{ test.track.who|title }} {{ "suffers" if rolled.outcome == "suffered" else "endures" }}.
    {{ test.track|track }} at {{ test.value|value }}, {{ test.edge }}.
    Sting {{ rolled.sting|number }}. {{ rolled|read_out }}
  stung: >
    {{ trouble|title }} {{ "grows to" if grew else "stays at" }} {{ value|value }}.
    Sting {{ rolled.sting|number }}. {{ rolled|read_out }}
  odds: >
    {{ test.track|track }} at {{ test.value|value }}, {{ test.edge }}.
    The {{ test.track.who|title }} endures {{ enduring_rolls|chance }}.
  trouble_odds: "{{ trouble|title }} grows {{ growing_rolls|chance }}."

  # Turmoil and shame
  trouble_set: "{{ trouble|title }} is {{ value|value }}."
  confirm_climax: {ask: "Begin the five-hour climax?"}
  confirm_face_shame: {ask: "Will they face their shame?"}
  climax_began: The climax begins. This is the first of its five hours.
  facing_shame: They face their shame. It falls when it is resolved, or when the hour ends.
  resolved: "{{ trouble|title }} is resolved, and falls to one triangle."

  # Hours
  hour_began: "{{ progress.hour|arrival }} {{ progress.climax_hours|climax }}"
  hour_told: >
    Day {{ progress.day }}. {{ progress.hour|hour }} {{ progress.hour|setter }} {{ progress.climax_hours|climax }}
  choice_due: {ask: "{{ player|title }}, will you play the Sun or the Moon?", answered_by: [choose]}
  cast: Day plays the {{ cast.day|title }}. Night plays the {{ cast.night|title }}.
  seized: >
    {{ progress.scene_setter|title }} seizes the hour.
    {{ progress.hours_to_seize|number|title if progress.hours_to_seize else "No" }}
    more {{ watches[progress.scene_setter] }}.
  released: >
    Released. {{ progress.hours_to_seize|number|title if progress.hours_to_seize else "No" }}
    more {{ watches[progress.scene_setter] }}.
  confirm_seize:
    ask: Turmoil allows {{ allowed|counted("hour") }} {{ watches[watch] }}, and none is left. Seize it anyway?
  timer_set: I will chime {{ (minutes * 60)|duration }} into each scene.
  timer_off: The scene timer is off.
  scene_over: {tone: chime, say: Time is up for this scene., talk: normal}

  # The scroll
  age_set: >
    The {{ who|title }} is {{ age }}.
    {% if not scroll.ages_fit %} The ages come to {{ scroll.ages }}, where the game asks for 35 to 45. {% endif %}
    {{ scroll|budget }}
  drawn: "{{ track|track }}, {{ scroll.value(track)|value }}. {{ scroll|budget }}"
  wrote: "Written: {{ line|stopped }}"
  erased: "Erased: {{ line|stopped }}"
  scroll_read: >
    {% for who in men if story.scroll.side(who).age %} The {{ who|title }} is {{ story.scroll.side(who).age }}.
    {% endfor %}
    Moon strength and Sun resilience: {{ story.scroll|strengths("moon") }}.
    Sun strength and Moon resilience: {{ story.scroll|strengths("sun") }}.
    Turmoil is {{ story.progress.turmoil|value }}. Shame is {{ story.progress.shame|value }}.
  domain_read: >
    {{ who|title }} {{ domain }}: strength {{ values.strength|value }}, resilience {{ values.resilience|value }}.
    {{ values.written|map("stopped")|join(" ") }}
  written_read: >
    {% for who, domain, lines in written %} {{ who|title }} {{ domain }}: {{ lines|map("stopped")|join(" ") }}
    {% else %} Nothing is written yet. {% endfor %}

  # Stories
  opened: "{% if story.blank %}{{ story.name }}. A blank scroll.{% else %}{{ story|position }}{% endif %}"
  loaded: The scroll is read. {{ story|position }}
  reloaded: The file replaces the scroll that I kept. Undo brings that back. {{ story|position }}
  unchanged: The file has not changed, so the story goes on as you left it. {{ story|position }}
  named: This story is called {{ title|stopped }}
  forgot: "{{ story.name }} is forgotten. Undo brings it back."
  listed: >
    {% for story in stories %} Story {{ story.number }}, {{ (story.title or "untitled")|stopped }} {% endfor %}

  # Refusals
  already_stung: "{{ trouble|title }} was already stung this hour."
  not_peaked: "{{ trouble|title }} is only {{ value|value }}. It must reach five triangles first."
  already_seized: That hour is already seized.
  not_seized: That hour was not seized.
  other_watch: I count seized hours only since the last sunrise or sunset.
  in_climax: This hour is already part of the climax.
  domain_full: All five lines there are written. Erase one first.
  line_too_long: That is too long for one line. Keep it to {{ limit }} letters.
  no_such_line: Nothing is written on that line.
  title_too_long: That is too long for a title. Keep it to {{ limit }} letters.
  title_taken: Another story has that title.
  no_such_story: I have no such story.
  story_in_play: That story is in play. Open another first.

answers:
  trouble: >
    {% for each in troubles if about.get("trouble") in (none, each) %} {{ each|title }} is {{ view[each]|value }}.
    {% endfor %}
  stung: >
    {% for each in troubles if about.get("trouble") in (none, each) %}
      {{ each|title }} has {{ "already" if each in view.stung else "not" }} been stung this hour.
    {% endfor %}
  seizing: >
    {{ view.scene_setter|title }} may seize {{ view.hours_to_seize|counted("more hour") }}.
    {% if view.seized %} Seized so far: {{ view.seized|map("title")|listed }}. {% endif %}
  day: It is day {{ view.day }}.
  coming_hour: >
    Next is the hour of the {{ view.hour|next_hour|title }}.
    {{ "Night falls" if view.scene_setter == "day" else "Dawn comes" }}
    in {{ view.hour|left_in_watch|counted("hour") }}.
  ages: >
    {% for who, age in view.ages.items() if about.get("who") in (none, who) %}
      The {{ who|title }} {% if age %} is {{ age }}. {% else %} has no age yet. {% endif %}
    {% endfor %}
  lines: >
    {{ view.lines_drawn|counted("line") }} drawn of {{ view.budget }}:
    {{ (view.budget - view.lines_drawn)|abs }} {{ "over" if view.lines_drawn > view.budget else "left" }}.
  last_test: >
    {% set test = view.last_test %}
    {% if test %}
      The {{ test.who|title }} {{ test.outcome }} a sting of {{ test.sting }}, on {{ test.domain }} {{ test.aspect }}.
    {% else %} Nothing has been tested yet. {% endif %}

terms:
  men: [moon, sun]
  troubles: [turmoil, shame]
  watches: {day: today, night: tonight}

panel:
  Red: sting turmoil; hold for the climax, and again to resolve it
  Blue: sting shame; hold to face it, and again to resolve it
  Green: next hour; hold to seize the hour
  Dice: roll caltrops
  Red and blue lights: lit once stung this hour, pulsing at 5'0
  Green light: lit in a seized hour, pulsing when the scene's time is up
  The bar: the sting
keys: {r: turmoil, b: shame, g: hour, d: roll}
