"""The rules, a topic to a module. Importing a module declares its rules to the plugin."""
