use super::*;

fn listing(text: &str) -> Listing {
    Listing::parse(&format!("3100 {text}"), LAST_USER_LINE).unwrap()
}

fn translated(text: &str) -> String {
    Translation::of(&listing(text)).unwrap().program.text()
}

/// What the routine leaves in `O`.
fn run(text: &str) -> Result<f64, Fault> {
    let mut machine =
        Commodore::start(&Translation::of(&listing(text)).unwrap(), &[Variable::Number('O')], 16).unwrap();
    machine.call(&[0.0; 20]).map(|numbers| numbers[20])
}

#[test]
fn spaces_and_letter_case_mean_nothing() {
    let spaced = translated("IF S<0 OR S>=N OR S<>INT (S) THEN RETURN\n3110 FOR I=S TO T STEP 2: GOTO 3100: REM A: B");
    assert_eq!(translated("IFS<0ORS>=NORS<>INT(S)THENRETURN\n3110FORI=STOTSTEP2:GOTO3100:REMARK"), spaced);
    assert_eq!(
        translated("if s<0 or s= >n or s><int(s) then return\n3110 for i=s to t step 2:go to 31 00:rem"),
        spaced
    );
}

#[test]
fn names_that_begin_alike_are_one_variable_and_are_reported() {
    assert_eq!(translated("DLX=1: DLY=DLX"), translated("DL=1: DL=DL"));
    let collisions = |text| Translation::of(&listing(text)).unwrap().collisions();
    let said = collisions("DLX=1\n3110 DLY=2").unwrap();
    assert!(said.contains("DLX (line 3100) and DLY (line 3110) collide"), "{said}");
    assert_eq!(collisions("DLX=1: DLY%=2: DLZ(1)=3: D=4: DX=5: PRINT \"DLW\": REM DLV"), None);
}

#[test]
fn what_a_c64_lacks_is_refused_with_its_line() {
    for (text, cause) in [
        ("TOTAL=1", "`TO TAL=1`"),
        ("SCORE=1", "`SC OR E=1`"),
        ("START=1", "its own variable ST"),
        ("IF A THEN B=C ELSE B=2", "has no ELSE"),
        ("X=A MOD B", "has no MOD"),
        ("O=TRUE", "has no TRUE"),
        ("REPEAT: X=X+1: UNTIL X>3", "has no REPEAT"),
        ("PROCstep(1)", "syntax error"),
        ("X+=1", "syntax error"),
        ("MY_X=1", "syntax error"),
        ("X=&FF", "syntax error"),
        ("X=ABS Y", "syntax error"),
        ("IF A=1 X=2", "syntax error"),
        ("GOTO 3100+X", "syntax error"),
        ("RESTORE 3100", "syntax error"),
        ("FOR I%=1 TO 2", "plain variable"),
        ("GOSUB 77", "no line 77"),
        ("X=\"A\"", "a string with a number"),
        ("X=PEEK(2)", "needs the machine"),
    ] {
        let message = Translation::of(&listing(text)).err().expect(text).to_string();
        assert!(message.starts_with("line 3100: ") && message.contains(cause), "{message}");
    }
    assert!(Translation::of(&listing("TRUE=-1: O=TRUE: REM OR ELSE\n10 POKE 53280,0: CLS")).is_ok());
}

#[test]
#[ignore = "needs brandy"]
fn a_listing_means_what_it_does_on_a_c64() {
    for (text, result) in [
        ("O=UN+A(10)+B(10,10)+LEN(A$)", 0.0),
        ("O=NOT 1=2", -1.0),
        ("O=-2^2+2^-1", -3.5),
        ("O=1<2<0", -1.0),
        ("O=5 AND 3 OR 8", 9.0),
        ("A%=-1.5: O=A%", -2.0),
        ("O=1: IF .5 THEN O=2", 2.0),
        ("O=1: IF 1 THEN IF 0 THEN O=2: O=3\n3110 O=O+.", 1.0),
        ("O=1: IF O GOTO 3120\n3110 O=2\n3120 IF O THEN 50000\n3130 O=3\n50000 O=O+1E1", 11.0),
        ("O=0: ON 0 GOTO 3100: ON 3 GOSUB 3100,3100: ON 1.9 GOSUB 3110: O=O+1\n3110 O=O+10", 21.0),
        ("O=0: FOR I=1 TO 0: O=O+1: NEXT: O=O*10+I", 12.0),
        ("O=0: FOR J=1 TO 3: FOR I=1 TO 9: IF I<2 THEN NEXT I\n3110 O=O+I: NEXT J", 6.0),
        ("DEF FN SQ(X)=X*X: X=2: O=FNSQ(3)+X", 11.0),
        ("RESTORE: READ A,B$: O=A+LEN(B$)+LEN(STR$(7))\n10 POKE 1,2: DATA -4,\"A:B\"", 1.0),
        ("GRID(20)=4: O=GR(20): ?O;\"X\"\n10 DIM GRID(20),Z", 4.0),
        ("LN=2: OF=3: O=LOG(EXP(LN))*OF", 6.0),
    ] {
        assert_eq!(run(&format!("{text}\n60000 RETURN")), Ok(result), "{text}");
    }
}

#[test]
#[ignore = "needs brandy"]
fn an_error_names_the_line_of_the_listing() {
    for (text, start) in [
        ("X=1: X=2\n3110 X=3: A(11)=1", "BASIC error at line 3110: "),
        ("X=1\n3110 A%=32768", "BASIC error at line 3110: ILLEGAL QUANTITY"),
        ("GOSUB 20\n20 SYS 49152", "BASIC error at line 20: SYS needs the machine"),
        ("X=1\n3110 IF 0 THEN RETURN", "BASIC error at line 3110: the routine ran past"),
        ("X=1: END", "BASIC error at line 3100: END statement"),
    ] {
        let message = run(text).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}
