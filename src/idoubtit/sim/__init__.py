"""The compiled simulator, which the batched environment and training run on."""
