"""From a microphone's samples to clean sound in a buffer, and what can be measured or read there."""
