"""HTTP and WebSocket round the service: addresses, rate limits and threads."""
