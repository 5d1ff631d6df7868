# From the project's root: docker build -f deploy/Dockerfile -t parlor .
FROM rust:1-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked

# The TLS roots and SQLite are compiled in, so the binary is all there is to copy.
FROM debian:bookworm-slim
RUN useradd --system --uid 10001 parlor && install -d -o parlor -m 700 /data
COPY --from=build /src/target/release/parlor /usr/local/bin/parlor
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["parlor"]
