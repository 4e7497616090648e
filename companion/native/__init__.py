"""Running native code that can crash or hang: child processes, and the sound devices that they open."""
