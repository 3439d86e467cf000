# From the repository root: docker build --file Deploy/container/Dockerfile --tag airmail .
FROM swift:6.3-bookworm AS build
WORKDIR /source
COPY . .
RUN Deploy/install --prefix /opt/airmail

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
        libcbor0.8 libcurl4 libmicrohttpd12 libpq5 libssl3 zlib1g \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin airmail \
    && install --directory --owner airmail --group airmail --mode 700 /var/lib/airmail-feed
COPY --from=build /opt/airmail/bin/airmail /usr/local/bin/airmail
USER 10001:10001
# Publish 8080 only through a proxy with TLS, and 8081 only to a private network.
ENV AIRMAIL_PUBLIC_LISTEN=0.0.0.0:8080 AIRMAIL_INTERNAL_LISTEN=0.0.0.0:8081
EXPOSE 8080 8081
HEALTHCHECK --interval=10s --timeout=6s CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8081/readyz"]
ENTRYPOINT ["airmail"]
CMD ["serve"]
