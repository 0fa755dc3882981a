package org.samovar.net.http;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Proxy;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.apache.hc.client5.http.DnsResolver;
import org.apache.hc.client5.http.RequestRetryStrategy;
import org.apache.hc.client5.http.SchemePortResolver;
import org.apache.hc.client5.http.auth.AuthScope;
import org.apache.hc.client5.http.auth.UsernamePasswordCredentials;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.cookie.BasicCookieStore;
import org.apache.hc.client5.http.impl.DefaultRedirectStrategy;
import org.apache.hc.client5.http.impl.auth.BasicCredentialsProvider;
import org.apache.hc.client5.http.impl.auth.BasicScheme;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.DefaultHttpClientConnectionOperator;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.impl.routing.DefaultRoutePlanner;
import org.apache.hc.client5.http.io.HttpClientConnectionOperator;
import org.apache.hc.client5.http.protocol.HttpClientContext;
import org.apache.hc.client5.http.routing.RoutingSupport;
import org.apache.hc.client5.http.ssl.DefaultClientTlsStrategy;
import org.apache.hc.client5.http.ssl.HostnameVerificationPolicy;
import org.apache.hc.client5.http.ssl.HttpsSupport;
import org.apache.hc.client5.http.ssl.TlsSocketStrategy;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.HttpRequest;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.http.HttpStatus;
import org.apache.hc.core5.http.Method;
import org.apache.hc.core5.http.NoHttpResponseException;
import org.apache.hc.core5.http.ProtocolException;
import org.apache.hc.core5.http.io.SocketConfig;
import org.apache.hc.core5.http.io.entity.AbstractHttpEntity;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;
import org.samovar.engine.step.Source;
import org.samovar.net.Address;
import org.samovar.net.Line;

/** An HTTP client for one thread. It keeps connections open between requests, but no cookies or logins. */
final class Web implements Closeable {
    private final Line line;
    private final Access access;
    private final CloseableHttpClient client;
    private SSLContext tls;

    /**
     * How servers are reached.
     *
     * @param trust is asked when the first https address is met
     * @param loginFirst whether the login is sent before the server asks for it
     * @param proxyHost blank for none
     * @param direct tells the hosts that are reached without the proxy
     */
    record Access(
            Source.Work<SSLContext> trust,
            String user,
            String password,
            boolean loginFirst,
            String proxyHost,
            int proxyPort,
            Predicate<String> direct) {}

    Web(Line line, Access access) {
        this.line = line;
        this.access = access;
        client = HttpClients.custom()
                .setConnectionManager(new Connections()
                        .setDefaultSocketConfig(SocketConfig.custom()
                                .setSoTimeout(Timeout.DISABLED)
                                .build())
                        .setDefaultConnectionConfig(ConnectionConfig.custom()
                                .setValidateAfterInactivity(TimeValue.ZERO_MILLISECONDS)
                                .build())
                        .build())
                .setDefaultRequestConfig(
                        RequestConfig.custom().setProtocolUpgradeEnabled(false).build())
                .setRoutePlanner(new Routes())
                .setRedirectStrategy(new Redirects())
                .setRequestRetryStrategy(new Retries())
                .build();
    }

    /** Returns when the headers have come, whatever the status. The caller closes the answer. */
    Answer send(Request request) throws IOException {
        String what = request.method() + " " + request.address();
        HttpUriRequestBase message = new HttpUriRequestBase(request.method(), request.uri());
        request.headers().forEach(header -> message.addHeader(header.name(), header.value()));
        request.body().ifPresent(body -> message.setEntity(new Content(body)));
        HttpHost target = HttpHost.create(request.uri());
        ClassicHttpResponse response =
                line.call(what, () -> client.executeOpen(null, message, context(request.address(), target)));
        List<Pair> headers = Stream.of(response.getHeaders())
                .map(header -> new Pair(header.getName(), header.getValue()))
                .toList();
        HttpEntity entity = response.getEntity();
        InputStream content = entity == null ? InputStream.nullInputStream() : line.call(what, entity::getContent);
        ContentType type = entity == null ? null : ContentType.parseLenient(entity.getContentType());
        // Closing the response would first read the rest of it. After its end, cancelling does nothing.
        InputStream body = line.reading("read the answer to " + what, content, () -> {}, message::cancel);
        return new Answer(
                what,
                response.getCode(),
                headers,
                type == null ? "" : type.getMimeType(),
                Optional.ofNullable(type).map(ContentType::getCharset),
                body);
    }

    @Override
    public void close() {
        line.close();
        client.close(CloseMode.IMMEDIATE);
    }

    /** The login is for the host that the user named, and never for one to which that redirects. */
    private HttpClientContext context(Address address, HttpHost target) {
        HttpClientContext context = HttpClientContext.create();
        context.setCookieStore(new BasicCookieStore());
        BasicCredentialsProvider logins = new BasicCredentialsProvider();
        context.setCredentialsProvider(logins);
        UsernamePasswordCredentials own =
                new UsernamePasswordCredentials(access.user(), access.password().toCharArray());
        boolean proxied = !access.proxyHost().isEmpty();
        if (proxied && !access.user().isEmpty()) {
            logins.setCredentials(new AuthScope(access.proxyHost(), access.proxyPort()), own);
        }
        boolean inAddress = !address.user().isEmpty();
        if (inAddress || !access.user().isEmpty()) {
            UsernamePasswordCredentials login = inAddress
                    ? new UsernamePasswordCredentials(
                            address.user(), address.password().toCharArray())
                    : own;
            logins.setCredentials(new AuthScope(target.getHostName(), -1), login);
            if (inAddress || access.loginFirst() && !proxied) {
                BasicScheme basic = new BasicScheme();
                basic.initPreemptive(login);
                context.resetAuthExchange(RoutingSupport.normalize(target, null), basic);
            }
        }
        return context;
    }

    private TlsSocketStrategy secure(String scheme) {
        if (!scheme.equals("https")) {
            return null;
        }
        try {
            tls = tls == null ? access.trust().run() : tls;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new DefaultClientTlsStrategy(
                tls, HostnameVerificationPolicy.BOTH, HttpsSupport.getDefaultHostnameVerifier());
    }

    private final class Connections extends PoolingHttpClientConnectionManagerBuilder {
        @Override
        protected HttpClientConnectionOperator createConnectionOperator(
                SchemePortResolver ports, DnsResolver names, TlsSocketStrategy unused) {
            return new DefaultHttpClientConnectionOperator(
                    _ -> line.socket(Proxy.NO_PROXY), ports, names, Web.this::secure);
        }
    }

    private final class Routes extends DefaultRoutePlanner {
        Routes() {
            super(null);
        }

        @Override
        protected HttpHost determineProxy(HttpHost target, HttpContext context) {
            return access.proxyHost().isEmpty() || access.direct().test(target.getHostName())
                    ? null
                    : new HttpHost(access.proxyHost(), access.proxyPort());
        }
    }

    /** A redirect that is not followed is the answer. Following one of a POST would drop its body in silence. */
    private static final class Redirects extends DefaultRedirectStrategy {
        @Override
        public boolean isRedirected(HttpRequest request, HttpResponse response, HttpContext context)
                throws ProtocolException {
            return super.isRedirected(request, response, context)
                    && (List.of("GET", "HEAD").contains(request.getMethod())
                            || response.getCode() == HttpStatus.SC_SEE_OTHER);
        }

        @Override
        public boolean isRedirectAllowed(HttpHost from, HttpHost to, HttpRequest redirect, HttpContext context) {
            return (to.getSchemeName().equals("https") || from.getSchemeName().equals("http"))
                    && super.isRedirectAllowed(from, to, redirect, context);
        }
    }

    /** Only a request that changes nothing is sent again, once, as the server may just have dropped an idle connection. */
    private static final class Retries implements RequestRetryStrategy {
        @Override
        public Optional<TimeValue> retryRequest(
                HttpRequest request, IOException failure, int tries, HttpContext context) {
            boolean again =
                    tries == 1 && failure instanceof NoHttpResponseException && Method.isSafe(request.getMethod());
            return again ? Optional.of(TimeValue.ZERO_MILLISECONDS) : Optional.empty();
        }

        @Override
        public Optional<TimeValue> retryRequest(
                HttpRequest request, HttpResponse response, int tries, HttpContext context) {
            return Optional.empty();
        }
    }

    /** It can be sent again after the server has asked for a login. */
    private static final class Content extends AbstractHttpEntity {
        private final Request.Body body;

        Content(Request.Body body) {
            super((String) null, null);
            this.body = body;
        }

        @Override
        public long getContentLength() {
            return body.size();
        }

        @Override
        public InputStream getContent() throws IOException {
            return body.opener().run();
        }

        @Override
        public boolean isRepeatable() {
            return true;
        }

        @Override
        public boolean isStreaming() {
            return false;
        }

        @Override
        public void close() {
            // Each stream is closed by its reader.
        }
    }
}
