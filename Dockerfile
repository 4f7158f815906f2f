FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/zary .
# The last stage has no program to make folders with. A new volume takes its owner from them.
RUN mkdir -p /out/own/data /out/own/backups /out/own/tmp

FROM scratch
# For mail, Telegram and webhooks. The time zones are inside the binary.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /out/own/ /
COPY --from=build /out/zary /usr/local/bin/zary
USER 65532:65532
ENV PATH=/usr/local/bin ZARY_ADDR=:8080 ZARY_DB=/data/zary.db
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=10s --start-period=1m CMD ["zary", "ready"]
ENTRYPOINT ["zary"]
CMD ["serve"]
