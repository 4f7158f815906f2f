# The real parts that the tests run on. Sourced by .ci/run.

find_postgres() {
  local initdb
  initdb=$(command -v initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' | sort -V | tail -1) || true
  [[ -n $initdb ]] && dirname "$initdb"
}

find_browser() { command -v "${ZARY_TEST_BROWSER:-chromium}"; }

find_gnubg() { PATH=$PATH:/usr/games command -v "${ZARY_TEST_GNUBG:-gnubg}"; }

# Sets postgres_bin, browser and gnubg.
install_parts() {
  local missing=() root=()
  find_postgres >/dev/null || missing+=(postgresql)
  find_browser >/dev/null || missing+=(chromium)
  find_gnubg >/dev/null || missing+=(gnubg)
  command -v npm >/dev/null || missing+=(npm)
  command -v python3 >/dev/null || missing+=(python3)
  command -v curl >/dev/null || missing+=(curl)
  command -v jq >/dev/null || missing+=(jq)
  command -v gcc >/dev/null || missing+=(gcc libc6-dev) # for the race detector
  if ((${#missing[@]})); then
    ((EUID == 0)) || root=(sudo)
    "${root[@]}" apt-get update -qq
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
  fi
  postgres_bin=$(find_postgres)
  browser=$(find_browser)
  gnubg=$(find_gnubg)
}

# PostgreSQL refuses to run as root.
as_postgres() {
  if ((EUID == 0)); then
    (cd / && runuser -u postgres -- "$@")
  else
    "$@"
  fi
}

# Starts a server of our own on a free loopback port, with its files under $1. Sets postgres_url.
start_postgres() {
  local home=$1/postgres port
  mkdir "$home"
  if ((EUID == 0)); then
    chmod o+x "$1"
    chown postgres "$home"
  fi
  port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
  as_postgres "$postgres_bin/initdb" --auth=trust --username=zary --encoding=UTF8 --locale=C.UTF-8 --no-sync "$home/data" >/dev/null
  postgres_data=$home/data
  as_postgres "$postgres_bin/pg_ctl" start --silent --wait --pgdata="$postgres_data" --log="$home/log" \
    --options="-p $port -k $home -c listen_addresses=127.0.0.1 -c max_connections=300 -c fsync=off"
  postgres_url=postgres://zary@127.0.0.1:$port
}

stop_postgres() {
  if [[ -n ${postgres_data:-} ]]; then
    as_postgres "$postgres_bin/pg_ctl" stop --silent --mode=immediate --pgdata="$postgres_data" || true
  fi
}
