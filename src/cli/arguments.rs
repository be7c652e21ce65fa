//! Checks on the arguments of a command line that `clap` would misread.

use std::ffi::OsString;

use clap::{ArgAction, ArgMatches, Command};

use crate::error::{Result, refuse};

/// `clap` takes a negative number for an unknown option.
pub(super) fn refuse_negative(arguments: &[OsString]) -> Result<()> {
    let arguments: Vec<&str> = arguments.iter().filter_map(|argument| argument.to_str()).collect();
    let is_negative = |argument: &str| {
        argument
            .strip_prefix('-')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    let Some(&[before, argument]) = arguments.windows(2).find(|pair| is_negative(pair[1])) else {
        return Ok(());
    };
    if !before.starts_with('-')
        && arguments
            .iter()
            .any(|argument| ["period", "grid", "sectors", "repeats"].contains(argument))
    {
        refuse!("'{argument}' is negative, and moves which add pebbles are not supported");
    }
    refuse!("'{argument}' is negative; type numbers without a minus sign");
}

/// In `period 2,5 --pile 5 12`, the 12 could be a move or a second pile.
pub(super) fn refuse_stray(cli: &Command, matches: &ArgMatches) -> Result<()> {
    let Some((name, matches)) = matches.subcommand() else { return Ok(()) };
    let Some(command) = cli.find_subcommand(name) else { return Ok(()) };
    let Some(list) = command.get_positionals().next().map(|list| list.get_id().as_str()) else {
        return Ok(());
    };
    let placed = |id: &str| -> Vec<(usize, String)> {
        let values = matches
            .get_raw(id)
            .into_iter()
            .flatten()
            .map(|value| value.to_string_lossy().into_owned());
        matches.indices_of(id).into_iter().flatten().zip(values).collect()
    };
    let members: Vec<(usize, String)> = placed(list);
    let takes_several = |option: &&clap::Arg| matches!(option.get_action(), ArgAction::Append);
    for option in command.get_arguments().filter(takes_several) {
        let Some(flag) = option.get_long() else { continue };
        let values: Vec<(usize, String)> = placed(option.get_id().as_str());
        for (index, value) in &values {
            let Some(first) = members.iter().skip(1).position(|(place, _)| *place == index + 1)
            else {
                continue;
            };
            let strays: usize = members[first + 1..]
                .iter()
                .zip(index + 1..)
                .take_while(|(member, next)| member.0 == *next)
                .count();
            let stray: &str = &members[first + 1].1;
            let one_for_each: bool = values.len() + 2 * strays == members.len();
            let has_two_readings: bool = match flag {
                "pile" => true,
                "origin" => matches.get_flag("axes"),
                "a1" | "a2" => one_for_each && stray.contains(".."),
                _ => one_for_each,
            };
            if has_two_readings {
                refuse!(
                    "'{stray}' after '--{flag} {value}' could be one of the {list} or another --{flag}; put it before --{flag} for the first, or type --{flag} {stray} for the second"
                );
            }
        }
    }
    Ok(())
}
