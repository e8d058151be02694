"""Game records: reading them as people type them, and replaying them under the rules."""
