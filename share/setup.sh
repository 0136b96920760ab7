#!/bin/sh
# Installs what is missing on Debian or Ubuntu, then runs `make` with the same targets:
#     sh share/setup.sh demo     build snvcc, and show it repairing a broken build
#     sh share/setup.sh test     run the tests
set -eu
cd "$(dirname "$0")/.."
: "${TOOLKITS:=$HOME/.cache/snvcc-toolkits}"
export TOOLKITS

for_build="g++ make pkg-config libinih-dev libyaml-dev libjansson-dev libelf-dev libxxhash-dev
    zlib1g-dev libzstd-dev"
for_tests="python3-pytest python3-pytest-xdist python3-yaml libcmocka-dev clang git cmake ninja-build
    meson autoconf automake libtool ccache sccache redis-server dpkg-dev zsh time"
for_lint="clang-format clang-tidy shellcheck flake8 black yamllint mandoc"

install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "setup: this is not Debian or Ubuntu; install the equivalents of: $*" >&2
        return
    fi
    for package; do
        shift
        case $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) in
        installed) ;;
        *) set -- "$@" "$package" ;;
        esac
    done
    [ $# -gt 0 ] || return 0
    echo "setup: installing $*"
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# install_toolkit VERSION [PACKAGE...]: fails if there is no conda client.
install_toolkit() {
    version=$1 folder=${TOOLKITS:?}/$1
    shift
    [ ! -e "$folder/.complete" ] || return 0
    client=$(command -v micromamba || command -v mamba || command -v conda) || return 1
    echo "setup: installing CUDA $version in $folder"
    "$client" create -q -y -p "$folder" -c conda-forge "cuda-nvcc=$version" \
        "cuda-version=$version" "$@" >/dev/null && touch "$folder/.complete"
}

install_newest() {
    install_toolkit 13.2 cuda-cuobjdump cuda-nvtx-dev
}

find_nvcc() {
    ! command -v nvcc >/dev/null || return 0
    for root in "${CUDA_HOME:-}" "${CUDA_PATH:-}" /usr/local/cuda; do
        if [ -n "$root" ] && [ -x "$root/bin/nvcc" ]; then
            PATH=$PATH:$root/bin
            return
        fi
    done
    if install_newest; then
        PATH=$PATH:$TOOLKITS/13.2/bin
        echo "setup: to use it later: export CUDA_HOME=$TOOLKITS/13.2"
        return
    fi
    cat >&2 <<END
setup: there is no nvcc. Do one of these, and run this command again:
  - install a CUDA toolkit, 12.0 or later, from https://developer.nvidia.com/cuda-downloads
  - install micromamba, mamba or conda, with which this script gets one, without root
END
    exit 1
}

# Many tests need what CUDA 13 has removed to be missing.
prefer_cuda_13() {
    nvcc --version | grep -q 'release 1[012]\.' || return 0
    if [ ! -e "$TOOLKITS/13.2/.complete" ]; then
        echo "setup: the tests need CUDA 13; put it on PATH, or install micromamba, mamba or conda" >&2
        exit 1
    fi
    echo "setup: the nvcc on PATH is older than CUDA 13, so the tests use $TOOLKITS/13.2"
    PATH=$TOOLKITS/13.2/bin:$PATH
}

wanted=$for_build
case " $* " in *" test"*) wanted="$wanted $for_tests" ;; esac
case " $* " in *" lint "*) wanted="$wanted $for_lint libcmocka-dev" ;; esac
case " $* " in *" fuzz "*) wanted="$wanted clang libclang-rt-dev" ;; esac
# shellcheck disable=SC2086 # a list of words
install_packages $wanted
find_nvcc
case " $* " in *" test"*)
    install_toolkit 12.0 || echo "setup: no CUDA 12.0, so its tests will be skipped" >&2
    install_newest || echo "setup: no CUDA 13.2, so its tests will be skipped" >&2
    ;;
esac
case " $* " in *" test "*) prefer_cuda_13 ;; esac
exec make -j"$(nproc)" "$@"
