"""The box's benchmarks. Run each as `python -m bench.appliance.NAME`. See docs/developers/reliability.md."""
