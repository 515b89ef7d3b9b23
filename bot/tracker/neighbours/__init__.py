"""The other repositories whose issues a reply may name: upstreams, siblings, and those that maintainers marked."""
