# shellcheck shell=bash
# Runs a program on an emulated Ice Lake, which has the AVX-512 that QEMU lacks. Source it after
# setup.sh.

BOCHS_CACHE=$PLEAT_ROOT/.cache/bochs

# run_in_bochs PROGRAM ARGUMENT...: boots with that program as init, and prints the console.
# Linux panics when init ends, which stops the emulator. The arguments must hold no spaces.
run_in_bochs() (
  require_packages bochs bochs-term bochsbios vgabios isolinux syslinux-common xorriso cpio
  fetch_once "Linux for Bochs" "$BOCHS_CACHE/kernel" "$(pins debian.txt kernel)" debian_unpack
  local program=$1 folder=$BOCHS_CACHE/run
  shift
  rm -rf "$folder"
  mkdir -p "$folder/disc"
  cd "$folder" || exit
  strip -o init "$program"
  ldd init | grep -o '/[^ ]*' | xargs cp --parents --target-directory .
  find . -path ./disc -prune -o -print | cpio --quiet --create --format=newc >disc/initrd
  cp "$BOCHS_CACHE"/kernel/boot/vmlinuz-* disc/linux
  cp /usr/lib/ISOLINUX/isolinux.bin /usr/lib/syslinux/modules/bios/ldlinux.c32 disc
  # Linux does not boot in Bochs 2.7 with the features that clearcpuid hides.
  cat >disc/isolinux.cfg <<END
default linux initrd=initrd console=ttyS0,115200 quiet mitigations=off nokaslr \
clearcpuid=xsaves,xsavec,pku,fsrm cryptomgr.notests panic=-1 reboot=triple PLEAT_IN_BOCHS=1 -- $*
END
  xorriso -as mkisofs -quiet -o disc.iso -b isolinux.bin -no-emul-boot -boot-load-size 4 \
    -boot-info-table disc 2>/dev/null
  cat >bochsrc <<END
megs: 512
cpu: model=corei7_icelake_u, ips=200000000, reset_on_triple_fault=0
ata0-master: type=cdrom, path=disc.iso, status=inserted
boot: cdrom
com1: enabled=1, mode=file, dev=console
display_library: term
speaker: enabled=0
sound: driver=dummy
panic: action=fatal
log: log
END
  # Debian's build starts in its debugger, and the panic makes it exit with 1.
  TERM=vt100 timeout 20m bochs -q -f bochsrc <<<continue >output 2>&1 || true
  tr -d '\r' <console
)
