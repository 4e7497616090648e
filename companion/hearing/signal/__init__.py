"""From a microphone's samples to clean sound on a tape, and what can be measured or read there."""
