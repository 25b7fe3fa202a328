//! The part of a BASIC check program that is particular to arrays of more than 16 elements.
//!
//! Whole arrays would not fit in the DATA lines of an 8-bit machine, so each is held as a checksum: its elements as
//! digits in base 256, modulo a prime. Since the prime is above 255, one wrong element always changes it.

use gridcheck_operations::case::Routine;

use super::basic::names;

/// Times 256, it stays within the nine decimal digits of a C64.
const PRIME: i64 = 999_983;

/// The number of 16-bit `words` up to the last that has a wall, and then those words.
pub(super) fn walls(mut words: Vec<i64>) -> Vec<i64> {
    words.truncate(words.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1));
    words.insert(0, words.len() as i64);
    words
}

/// The single results, and then the checksum of each array.
pub(super) fn results(routine: Routine, results: &[i64], elements: usize) -> Vec<i64> {
    let (singles, arrays) = results.split_at(names(routine).0.len());
    let checksum = |array: &[i64]| array.iter().fold(0, |sum, element| (sum * 256 + element) % PRIME);
    singles.iter().copied().chain(arrays.chunks(elements).map(checksum)).collect()
}

/// The lines that make the arrays, read a case, call the routine, and set `Z6` to 1 if it is wrong.
pub(super) fn checking_lines(routine: Routine, elements: usize) -> Vec<(usize, String)> {
    let (singles, arrays) = names(routine);
    let (singles, arrays) = (singles.to_uppercase(), arrays.to_uppercase());
    let dims: String = arrays.chars().map(|name| format!(": DIM {name}({elements})")).collect();
    let mut lines = vec![
        (20, format!("DIM M({elements}): DIM Y({elements}): DIM Z(4){dims}")),
        // Z7 counts the words that are left, and Z8 the bits that are left in Z3.
        (100, "LET Z1=Z1+1: READ W,H,S,T,Z7: LET Z3=0: LET Z8=0".into()),
        (110, format!("FOR I=1 TO {elements}: IF Z8=0 AND Z7>0 THEN READ Z3: LET Z8=16: LET Z7=Z7-1")),
        (120, "LET Z8=Z8-1: LET Z3=Z3+Z3: LET M(I)=0".into()),
        (130, "IF Z3>65535 THEN LET M(I)=1: LET Z3=Z3-65536".into()),
        (140, "LET Y(I)=M(I): NEXT I".into()),
        (150, "READ Z4,Z5: IF Z4>0 THEN LET M(Z4)=Z5: LET Y(Z4)=Z5".into()),
        (160, "LET Z(1)=W: LET Z(2)=H: LET Z(3)=S: LET Z(4)=T".into()),
        (200, "GOSUB 3100".into()),
        (210, "LET Z6=0: IF W<>Z(1) OR H<>Z(2) OR S<>Z(3) OR T<>Z(4) THEN LET Z6=1".into()),
        (220, format!("FOR I=1 TO {elements}: IF M(I)<>Y(I) THEN LET Z6=1")),
        (230, "NEXT I".into()),
        (600, "IF Z9<0 OR Z9>255 OR Z9<>INT(Z9) THEN LET Z6=1: RETURN".into()),
        // A machine's division may fall just short of a whole quotient.
        (610, format!("LET Z7=Z7*256+Z9: LET Z7=Z7-{PRIME}*INT(Z7/{PRIME})")),
        (620, format!("IF Z7>={PRIME} THEN LET Z7=Z7-{PRIME}")),
        (630, "RETURN".into()),
    ];
    for (name, number) in singles.chars().zip((300..).step_by(10)) {
        lines.push((number, format!("READ Z0: IF Z0<>{name} THEN LET Z6=1")));
    }
    for (name, number) in arrays.chars().zip((400..).step_by(20)) {
        lines.push((number, format!("LET Z7=0: FOR I=1 TO {elements}: LET Z9={name}(I): GOSUB 600: NEXT I")));
        lines.push((number + 10, "READ Z0: IF Z0<>Z7 THEN LET Z6=1".into()));
    }
    lines
}
