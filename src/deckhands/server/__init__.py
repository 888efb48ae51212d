"""HTTP and WebSocket round `table` and `storage`."""
