// Entry point: starts the app on its server.
import { start } from "./app.js";
import { watchSharing } from "./net/sharing.js";
import { serverTransport } from "./net/transport.js";
import { urlOf } from "./routing.js";

start(serverTransport(urlOf("api/v1"))).then(watchSharing);
