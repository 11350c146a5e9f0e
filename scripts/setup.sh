# Sourced by scripts/test and scripts/demo, from the repository's root.

PATH="$PWD/.tools/bin:$PATH"

has_node_24() {
  command -v node >/dev/null && node -e 'process.exit(parseInt(process.versions.node) >= 24 ? 0 : 1)'
}

# Puts Node 24 and the programs named on PATH, fetching those that are missing into .tools.
need() {
  missing=''
  has_node_24 || missing='nodejs=24'
  for program in "$@"; do
    command -v "$program" >/dev/null || missing="$missing $program"
  done
  [ -n "$missing" ] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "Missing: $missing. Install these, or install micromamba and this script fetches them from conda-forge." >&2
    exit 2
  fi
  echo "Fetching from conda-forge into .tools: $missing" >&2
  if [ -d .tools/conda-meta ]; then verb=install; else verb=create; fi
  micromamba "$verb" --yes --quiet --prefix "$PWD/.tools" --channel conda-forge $missing
  hash -r
}

install_packages() {
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}
