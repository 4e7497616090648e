report: You {{ view.outcome or "stand" }} on roof {{ view.roofs }}.

happenings:
  landed: You stand on roof {{ roof }}.
  fell: {tone: fail, say: "You fell on roof {{ roof }}."}
  hid: You hid on roof {{ roof }}.
  too_soon: {ask: "Hide so soon?"}
  run_is_over: The run is over. Ask for a new game.
