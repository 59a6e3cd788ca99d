"""The embedding API as JSON-RPC 2.0. docs/rpc.md is the reference."""

from turnlog.frontends.rpc.protocol import serve

__all__ = ["serve"]
