from tests.runner import Sitting


def test_an_ended_session_has_an_outcome_in_the_history():
    ledger = Sitting("shinobigami").play("Sensei, Red joins Kurama", "Sensei, end the session").table.ledger
    assert (ledger.here.sitting.record.finished, ledger.here.sitting.record.outcome) == (True, "ended")
