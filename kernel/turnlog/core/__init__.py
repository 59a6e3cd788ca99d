"""The pure kernel: plugins, hooks, steps, questions, offers and chance. No I/O."""
