"""The box's benchmarks. Run each as `.venv/bin/python -m bench.appliance.NAME`. docs/developers/reliability.md has the figures."""
