//! Landlock guards files. A seccomp filter guards what Landlock does not, or only in its newest
//! versions: sockets of every kind, and the modes, owners and times of files.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;

use landlock::{
    ABI, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope,
    make_bitflags, path_beneath_rules,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// A ring can open a socket too. The last three could reach the thread that started the process.
#[rustfmt::skip]
const ALWAYS_REFUSED: &[i64] = &[
    libc::SYS_socket, libc::SYS_io_uring_setup,
    libc::SYS_ptrace, libc::SYS_process_vm_writev, libc::SYS_pidfd_getfd,
];
/// The numbers are `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr`.
#[rustfmt::skip]
const SETS_MODES: &[i64] = &[
    libc::SYS_fchmod, libc::SYS_fchmodat, libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat,
    libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr, 452, 463, 466, 469,
];
/// Older forms of the same, which Arm does not have.
#[rustfmt::skip]
const SETS_MODES_ON_X86: &[i64] = cfg_select! {
    target_arch = "x86_64" => &[
        libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown,
        libc::SYS_utime, libc::SYS_utimes, libc::SYS_futimesat,
    ],
    _ => &[],
};
/// Some x86 kernels also take each call with this bit set.
const X32_BIT: i64 = 1 << 30;

/// What this system cannot keep a solution file from doing, as a sentence for the user.
pub fn confinement_gap() -> Option<&'static str> {
    let exact = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if exact().handle_access(AccessFs::WriteFile).is_err() {
        Some("this system has no Landlock, so solution files can change all your files")
    } else if exact().handle_access(AccessFs::Truncate).is_err() {
        Some("this Linux is older than 6.2, so solution files can empty any of your files")
    } else {
        None
    }
}

pub(super) fn restrict_thread(folder: &Path, may_set_modes: bool) -> Result<(), Box<dyn Error>> {
    // No links, pipes or devices: this program writes in the folder too, and would follow them.
    let ordinary = make_bitflags!(AccessFs::{
        WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    });
    Ruleset::default()
        .handle_access(AccessFs::from_write(ABI::V5))?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], ordinary))?
        .restrict_self()?;

    let mut refused = BTreeMap::new();
    let modes = SETS_MODES.iter().chain(SETS_MODES_ON_X86).filter(|_| !may_set_modes);
    refused.extend(ALWAYS_REFUSED.iter().chain(modes).map(|&call| (call, Vec::new())));
    // Tools talk to their children through a pair of streams. A pair for datagrams could be turned
    // to another address.
    let datagram = libc::SOCK_DGRAM as u64;
    let is_datagram = SeccompCmpOp::MaskedEq(datagram);
    let condition = SeccompCondition::new(1, SeccompCmpArgLen::Dword, is_datagram, datagram)?;
    refused.insert(libc::SYS_socketpair, vec![SeccompRule::new(vec![condition])?]);
    refused.extend(refused.clone().into_iter().map(|(call, rules)| (call | X32_BIT, rules)));

    let (refusal, processor) = (SeccompAction::Errno(libc::EPERM as u32), std::env::consts::ARCH);
    let filter = SeccompFilter::new(refused, SeccompAction::Allow, refusal, processor.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
