package org.samovar.tests.net;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves a folder over HTTP and HTTPS, and notes the requests. Below /private it wants the login. */
final class WebServer implements Closeable {
    final List<Seen> seen = new CopyOnWriteArrayList<>();
    final Relay secure;
    final Relay plain;

    private final List<HttpServer> servers = new ArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Path root;

    record Seen(String method, String uri, Headers headers, String body) {
        @Override
        public String toString() {
            return (method + " " + uri + " " + body).strip();
        }
    }

    WebServer(Path root, Fault fault) throws Exception {
        this.root = root;
        HttpsServer https = HttpsServer.create();
        https.setHttpsConfigurator(new HttpsConfigurator(Identity.ofServer()));
        secure = new Relay(start(https), fault);
        plain = new Relay(start(HttpServer.create()), fault);
    }

    String url(String path) {
        return "https://" + Servers.HOST + ":" + secure.port() + path;
    }

    String plainUrl(String path) {
        return "http://" + Servers.HOST + ":" + plain.port() + path;
    }

    List<String> requests() {
        return seen.stream().map(Seen::toString).toList();
    }

    @Override
    public void close() throws IOException {
        secure.close();
        plain.close();
        servers.forEach(server -> server.stop(0));
        threads.shutdownNow();
    }

    private int start(HttpServer server) throws IOException {
        server.bind(new InetSocketAddress(Servers.LOOPBACK, 0), 0);
        server.createContext("/", this::serve);
        server.setExecutor(threads);
        server.start();
        servers.add(server);
        return server.getAddress().getPort();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            URI uri = exchange.getRequestURI();
            seen.add(new Seen(
                    exchange.getRequestMethod(),
                    uri.toString(),
                    exchange.getRequestHeaders(),
                    new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8)));
            String login = "Basic "
                    + Base64.getEncoder()
                            .encodeToString((Servers.USER + ":" + Servers.PASSWORD).getBytes(StandardCharsets.UTF_8));
            Path file = root.resolve(uri.getPath().replaceAll("^(/private|/chunked|/gzip)?/|;.*", ""));
            Headers headers = exchange.getResponseHeaders();
            if (uri.getPath().startsWith("/private")
                    && !login.equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
                headers.add("WWW-Authenticate", "Basic realm=\"tests\"");
                exchange.sendResponseHeaders(401, -1);
            } else if (uri.getPath().endsWith("/redirect")) {
                headers.add("Location", uri.getQuery());
                exchange.sendResponseHeaders(302, -1);
            } else {
                send(exchange, file);
            }
        }
    }

    private static void send(HttpExchange exchange, Path file) throws IOException {
        boolean found = Files.isRegularFile(file);
        byte[] content = found ? Files.readAllBytes(file) : "missing".getBytes(StandardCharsets.UTF_8);
        Headers headers = exchange.getResponseHeaders();
        headers.add("Content-Type", file.toString().endsWith(".json") ? "application/json" : "text/plain");
        headers.put("Tag", List.of("a", "\"b\""));
        String path = exchange.getRequestURI().getPath();
        if (path.startsWith("/gzip")) {
            headers.add("Content-Encoding", "gzip");
        }
        exchange.sendResponseHeaders(
                found ? 200 : 404, path.startsWith("/gzip") || path.startsWith("/chunked") ? 0 : content.length);
        try (OutputStream out = path.startsWith("/gzip")
                ? new java.util.zip.GZIPOutputStream(exchange.getResponseBody())
                : exchange.getResponseBody()) {
            out.write(content);
        }
    }
}
