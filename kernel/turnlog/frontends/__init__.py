"""Clients of the embedding API."""
