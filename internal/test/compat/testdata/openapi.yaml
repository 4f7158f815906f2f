components:
  schemas:
    Account:
      additionalProperties: false
      properties:
        admin:
          type: boolean
        created_at:
          format: date-time
          type: string
        email:
          type:
            - string
            - "null"
        email_verified:
          type: boolean
        id:
          type: string
        language:
          description: The language that the holder chose, if any.
          type:
            - string
            - "null"
        nick:
          type: string
      required:
        - id
        - nick
        - email
        - email_verified
        - admin
        - language
        - created_at
      type: object
    AccountChange:
      additionalProperties: false
      properties:
        current_password:
          description: Needed for another email, if the account has a password.
          type: string
        email:
          type: string
        language:
          enum:
            - en
            - ru
          type: string
        nick:
          type: string
      type: object
    Action:
      additionalProperties: false
      properties:
        dice:
          description: For a bonus.
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        game:
          description: The game that is resigned.
          format: int64
          type: integer
        kind:
          description: What is resigned. The match needs no answer, and before play it calls a casual match off.
          enum:
            - oin
            - mars
            - koks
            - match
          type: string
        pile:
          $ref: "#/components/schemas/PileMove"
          description: For a play in Kayles or Kubo.
        seed:
          description: "For ready: your own randomness for the dice, of up to 128 bytes."
          type: string
        steps:
          description: For a play, in any legal order. With none, it passes a turn that cannot be played.
          items:
            $ref: "#/components/schemas/Step"
          maxItems: 4
          type: array
        type:
          description: Bonus names the double that 1-2 earns in acey-deucey. Accept and play-on answer a resignation.
          enum:
            - ready
            - roll
            - play
            - bonus
            - double
            - take
            - drop
            - resign
            - accept
            - play-on
          type: string
      required:
        - type
      type: object
    Admission:
      additionalProperties: false
      properties:
        application:
          $ref: "#/components/schemas/Application"
          description: What waits for a director.
        member:
          type: boolean
        player_id:
          description: You in its roster.
          type:
            - string
            - "null"
      required:
        - member
        - player_id
      type: object
    Announcement:
      additionalProperties: false
      properties:
        created_at:
          format: date-time
          type: string
        event_id:
          type:
            - string
            - "null"
        id:
          type: string
        text:
          type: string
        tournament_id:
          type:
            - string
            - "null"
      required:
        - id
        - text
        - event_id
        - tournament_id
        - created_at
      type: object
    Application:
      additionalProperties: false
      properties:
        account_id:
          type: string
        created_at:
          format: date-time
          type: string
        name:
          type:
            - string
            - "null"
        nick:
          type: string
        player_id:
          description: The player who is claimed.
          type:
            - string
            - "null"
      required:
        - account_id
        - nick
        - player_id
        - name
        - created_at
      type: object
    Balance:
      additionalProperties: false
      properties:
        balance:
          format: int64
          type: integer
        name:
          type: string
        player_id:
          type: string
      required:
        - player_id
        - name
        - balance
      type: object
    Books:
      additionalProperties: false
      properties:
        club:
          format: int64
          type: integer
        players:
          format: int64
          type: integer
        pots:
          description: Fees not yet paid out.
          format: int64
          type: integer
        settle_up:
          description: Settlements that would clear every player's balance.
          items:
            $ref: "#/components/schemas/Payment"
          type: array
      required:
        - players
        - club
        - pots
        - settle_up
      type: object
    Call:
      additionalProperties: false
      properties:
        table:
          description: The lowest free one unless set.
          format: int64
          type: integer
      type: object
    Cause:
      additionalProperties: false
      properties:
        choices:
          description: Values of the field that would settle it.
          items:
            type: string
          type: array
        code:
          type: string
        detail:
          type: string
        field:
          type: string
        line:
          description: Of a table's bad row.
          format: int64
          type: integer
      required:
        - code
        - detail
      type: object
    Challenge:
      additionalProperties: false
      properties:
        challenger_id:
          description: For scorekeepers. The caller unless set.
          type: string
        defender_id:
          type: string
      required:
        - defender_id
      type: object
    Channel:
      additionalProperties: false
      properties:
        available:
          description: Whether the site has it set up.
          type: boolean
        channel:
          description: Mail or telegram, in lower case.
          type: string
        linked:
          description: Whether the address is verified, or the chat linked.
          type: boolean
        topics:
          items:
            type: string
          type: array
      required:
        - channel
        - available
        - linked
        - topics
      type: object
    Choice:
      additionalProperties: false
      properties:
        equity:
          format: double
          type: number
        made:
          type: boolean
        odds:
          $ref: "#/components/schemas/Odds"
        play:
          examples:
            - bar/22* 13/7
          type: string
        plies:
          description: How many throws ahead it was followed. Only equities of equal depth compare well.
          format: int64
          type: integer
      required:
        - play
        - equity
        - plies
        - odds
      type: object
    Clock:
      additionalProperties: false
      properties:
        at:
          format: date-time
          type: string
        delay_ms:
          description: It passes at the start of each turn before the time runs.
          format: int32
          type: integer
        left_ms:
          description: Each side's time.
          items:
            format: int32
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        running:
          description: The side whose turn began, or null for a pause.
          format: int64
          type:
            - integer
            - "null"
        seq:
          description: Rises with each press. A reading no later than the stored one is ignored.
          format: int64
          minimum: 1
          type: integer
      required:
        - at
        - seq
        - left_ms
        - delay_ms
      type: object
    ClockPress:
      additionalProperties: false
      properties:
        ago_ms:
          format: int32
          type: integer
        delay_ms:
          description: It passes at the start of each turn before the time runs.
          format: int32
          type: integer
        left_ms:
          description: Each side's time.
          items:
            format: int32
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        running:
          description: The side whose turn began, or null for a pause.
          format: int64
          type:
            - integer
            - "null"
        seq:
          description: Rises with each press. A reading no later than the stored one is ignored.
          format: int64
          minimum: 1
          type: integer
      required:
        - seq
        - left_ms
        - delay_ms
      type: object
    Club:
      additionalProperties: false
      properties:
        about:
          type: string
        admission:
          enum:
            - open
            - approval
            - private
          type: string
        created_at:
          format: date-time
          type: string
        credit_limit:
          description: How far below zero a balance may go, or null for any distance.
          format: int64
          type:
            - integer
            - "null"
        id:
          type: string
        name:
          type: string
        player_id:
          description: "In the list of your clubs: you in its roster."
          type: string
        rating:
          $ref: "#/components/schemas/Formula"
        role:
          description: The caller's powers in the club. Absent for an outsider, and in the list of all clubs.
          type: string
        slug:
          type: string
        stakes:
          type: boolean
        time_zone:
          type: string
      required:
        - id
        - slug
        - name
        - about
        - time_zone
        - admission
        - rating
        - stakes
        - credit_limit
        - created_at
      type: object
    ClubChange:
      additionalProperties: false
      properties:
        about:
          type: string
        admission:
          description: Open unless set. A private club is 404 to outsiders, who join by invitation.
          enum:
            - open
            - approval
            - private
          type: string
        credit_limit:
          description: How far below zero a balance may go. Null or -1 takes the limit away, and a new club has none.
          format: int64
          type:
            - integer
            - "null"
        name:
          type: string
        rating:
          $ref: "#/components/schemas/Formula"
        stakes:
          description: False hides fees, stakes and the ledger from the club, and deletes nothing. True unless set.
          type: boolean
        time_zone:
          description: "An IANA name: UTC unless set."
          examples:
            - Asia/Yerevan
          type: string
      type: object
    Confirmation:
      additionalProperties: false
      properties:
        report_seq:
          description: The sheet's report_seq as you saw it. It is 409 if there has been another.
          format: int64
          type: integer
      type: object
    Correction:
      additionalProperties: false
      properties:
        dependents:
          description: "What to do if later matches were started or played by somebody whom the correction takes out of them: void them in the bracket, where they stay rated, or change the record and let the bracket stand."
          enum:
            - replay
            - record-only
          type: string
        double_no_show:
          description: Neither player came to a tournament's match. For scorekeepers, and with no other field.
          type: boolean
        games:
          description: A whole score sheet, from which the score and the winner follow.
          items:
            $ref: "#/components/schemas/Game"
          maxItems: 1000
          type: array
        left_id:
          description: The player in the transcript's left column, where its names do not say.
          type: string
        loser_score:
          format: int64
          type: integer
        played_at:
          description: Moves the match in time; otherwise it keeps its place in the order of ratings.
          type: string
        transcript:
          description: The text of a .mat file, in place of all the above.
          type: string
        walkover:
          description: The match was not played, and is not rated.
          type: boolean
        winner_id:
          description: A player's id. Not needed with games.
          type: string
      type: object
    CubeRecord:
      additionalProperties: false
      properties:
        doubles_faced:
          $ref: "#/components/schemas/Doubles"
          description: By opponents, on live sheets.
        doubles_offered:
          $ref: "#/components/schemas/Doubles"
          description: By the player, on live sheets.
        games:
          format: int64
          type: integer
        lost:
          $ref: "#/components/schemas/GameKinds"
        points_per_game:
          description: Won less lost. In a match, points past its length do not count.
          format: double
          type: number
        won:
          $ref: "#/components/schemas/GameKinds"
      required:
        - games
        - won
        - lost
        - points_per_game
        - doubles_offered
        - doubles_faced
      type: object
    CubeVerdict:
      additionalProperties: false
      properties:
        best:
          enum:
            - roll
            - double
            - take
            - drop
          type: string
        double_take:
          format: double
          type: number
        loss:
          format: double
          type: number
        made:
          description: A beaver counts as a take.
          enum:
            - roll
            - double
            - take
            - drop
          type: string
        no_double:
          format: double
          type: number
        odds:
          $ref: "#/components/schemas/Odds"
      required:
        - made
        - best
        - loss
        - no_double
        - double_take
        - odds
      type: object
    Deletion:
      additionalProperties: false
      properties:
        confirm:
          description: Your password or, if the account has none, your nickname.
          type: string
      required:
        - confirm
      type: object
    Desk:
      additionalProperties: false
      properties:
        due:
          $ref: "#/components/schemas/Due"
        ends_at:
          description: An estimate, while the tournament is running.
          format: date-time
          type:
            - string
            - "null"
        free_tables:
          items:
            format: int64
            type: integer
          type: array
        idle:
          description: Those who wait for an opponent or a round.
          items:
            $ref: "#/components/schemas/Entry"
          type: array
        left:
          $ref: "#/components/schemas/Forecast"
        playing:
          description: By table.
          items:
            $ref: "#/components/schemas/Match"
          type: array
        queue:
          description: Ready matches whose players are free, in the order of calling.
          items:
            $ref: "#/components/schemas/Match"
          type: array
        round:
          description: The latest of a Swiss.
          format: int64
          type:
            - integer
            - "null"
      required:
        - round
        - playing
        - queue
        - idle
        - free_tables
        - due
        - left
        - ends_at
      type: object
    Diagram:
      additionalProperties: false
      properties:
        after:
          description: The position after the play.
          type: string
        caption:
          type: string
        cube:
          description: It is Black who offers, and White who takes.
          enum:
            - middle
            - offered
            - taken
          type: string
        dice:
          items:
            format: int64
            type: integer
          type: array
        illegal:
          description: The play is an example of what the rules forbid.
          type: boolean
        play:
          type: string
        position:
          description: Before the play, with White, the reader, first.
          type: string
        variant:
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
      required:
        - variant
        - position
        - caption
      type: object
    Dispute:
      additionalProperties: false
      properties:
        objection:
          description: Up to 500 characters.
          type: string
        report_seq:
          description: The sheet's report_seq as you saw it. It is 409 if there has been another.
          format: int64
          type: integer
      type: object
    Division:
      additionalProperties: false
      properties:
        standings:
          items:
            $ref: "#/components/schemas/DivisionStanding"
          type: array
        tournament:
          $ref: "#/components/schemas/Tournament"
      required:
        - tournament
        - standings
      type: object
    DivisionStanding:
      additionalProperties: false
      properties:
        entry_id:
          type: string
        group:
          format: int64
          type:
            - integer
            - "null"
        lives:
          description: Those left, in a swiss-lives.
          format: int64
          type: integer
        losses:
          format: int64
          type: integer
        name:
          type: string
        out:
          description: True once the entry can no longer win.
          type: boolean
        place:
          description: One more than the number of entries strictly ahead.
          format: int64
          type: integer
        player_id:
          type: string
        promoted:
          description: By the table as it stands, before any vacancy.
          type: boolean
        qualified:
          description: For the playoff.
          type: boolean
        relegated:
          type: boolean
        score:
          description: In a Swiss, a round robin or a group. A bye of a Swiss counts.
          format: int64
          type: integer
        tie_breaks:
          description: Those that were needed, in the order applied.
          items:
            $ref: "#/components/schemas/TieBreak"
          type: array
        wins:
          description: Walkovers count; byes do not.
          format: int64
          type: integer
        withdrawn:
          type: boolean
      required:
        - promoted
        - relegated
        - place
        - entry_id
        - player_id
        - name
        - wins
        - losses
        - out
        - withdrawn
        - group
        - score
        - lives
        - qualified
        - tie_breaks
      type: object
    Doubles:
      additionalProperties: false
      properties:
        taken:
          format: int64
          type: integer
        total:
          format: int64
          type: integer
      required:
        - total
        - taken
      type: object
    Due:
      additionalProperties: false
      properties:
        close:
          description: True where no match is left to decide.
          type: boolean
        last_chance:
          description: Until it is drawn, those who have put their names down for it or may.
          items:
            $ref: "#/components/schemas/Entry"
          type: array
        mispaired:
          description: Those whom a correction has put out or brought back since the round was paired. It may be paired again.
          items:
            $ref: "#/components/schemas/Entry"
          type: array
        playoff:
          description: True once it can be drawn.
          type: boolean
        round:
          description: The round that can be paired.
          format: int64
          type:
            - integer
            - "null"
        ties:
          items:
            $ref: "#/components/schemas/Tie"
          type: array
      required:
        - round
        - mispaired
        - ties
        - playoff
        - last_chance
        - close
      type: object
    Effects:
      additionalProperties: false
      properties:
        dependent_match_ids:
          description: Matches under way or played that stand in the way. If there are any, the rest is what a replay would do.
          items:
            type: string
          type: array
        matches:
          description: The one revised comes first.
          items:
            $ref: "#/components/schemas/MatchChange"
          type: array
        places:
          description: In a tournament that has finished, and would still have.
          items:
            $ref: "#/components/schemas/PlayerChangeInt"
          type: array
        ratings:
          description: The two players' present ratings.
          items:
            $ref: "#/components/schemas/PlayerChangeFloat64"
          type: array
        reopens:
          description: True if a finished tournament would have more to play.
          type: boolean
      required:
        - matches
        - dependent_match_ids
        - ratings
        - places
        - reopens
      type: object
    Engagement:
      additionalProperties: false
      properties:
        entry:
          $ref: "#/components/schemas/Entry"
          description: The caller's entry, if any.
        next_match:
          $ref: "#/components/schemas/Match"
          description: The caller's coming match, if any.
        other_matches:
          description: The caller's other open matches, where each has a deadline of its own.
          items:
            $ref: "#/components/schemas/Match"
          type: array
        tournament:
          $ref: "#/components/schemas/Tournament"
      required:
        - tournament
        - other_matches
      type: object
    Entry:
      additionalProperties: false
      properties:
        checked_in:
          type: boolean
        draw_number:
          description: The lot, unless ratings or seedings came first. Null for a late entry.
          format: int64
          type:
            - integer
            - "null"
        draw_rating:
          description: In a draw by rating.
          format: double
          type:
            - number
            - "null"
        id:
          type: string
        last_chance:
          description: Whether the name is down for it.
          type: boolean
        lot:
          description: From 1 in the order of the lots, with late entries last.
          format: int64
          type:
            - integer
            - "null"
        name:
          type: string
        player_id:
          type: string
        seeding:
          description: The director's number for a manual draw.
          format: int64
          type:
            - integer
            - "null"
        side_pools:
          description: The names of those that it has joined.
          items:
            type: string
          type: array
        sits_out:
          description: Rounds of a Swiss.
          items:
            format: int64
            type: integer
          type: array
        state:
          description: Absent was left out of the draw, not having checked in; replaced has re-bought.
          enum:
            - entered
            - waiting
            - absent
            - replaced
          type: string
        withdrawn:
          type: boolean
      required:
        - id
        - player_id
        - name
        - state
        - withdrawn
        - checked_in
        - seeding
        - lot
        - draw_number
        - draw_rating
        - sits_out
        - last_chance
        - side_pools
      type: object
    Estimate:
      additionalProperties: false
      properties:
        matches:
          format: int64
          type: integer
        minutes:
          format: int64
          type: integer
        rematches_likely:
          description: True for a Swiss of so many rounds that a round robin would be better.
          type: boolean
        rounds:
          description: How many matches must be played one after another.
          format: int64
          type: integer
      required:
        - rematches_likely
        - matches
        - rounds
        - minutes
      type: object
    EstimateRequest:
      additionalProperties: false
      properties:
        about:
          type: string
        added:
          description: What the club adds to the pot. It may change during play.
          format: int64
          type: integer
        capacity:
          description: Further entries go on a waiting list.
          format: int64
          type: integer
        check_in:
          description: Only those who have checked in are drawn.
          type: boolean
        confirm_results:
          description: A player's report counts only once the opponent confirms it.
          type: boolean
        consolation_lengths:
          description: The same for the consolation or the lower bracket. A last chance has the last of them.
          items:
            format: int64
            type: integer
          type: array
        disabled_tables:
          items:
            format: int64
            type: integer
          type: array
        draw:
          enum:
            - random
            - rating
            - manual
          type: string
        entries:
          examples:
            - 13
          format: int64
          type: integer
        fee:
          description: Charged on entering the field, and refunded to those who leave it before the draw.
          format: int64
          type: integer
        format:
          description: A change brings the format's usual settings, less those given too.
          enum:
            - single-elimination
            - consolation
            - double-elimination
            - round-robin
            - groups
            - swiss
            - swiss-lives
          type: string
        group_size:
          description: "About how many a group holds: 4 unless set."
          format: int64
          type: integer
        last_chance:
          description: A further knockout for the early losers of a consolation.
          type: boolean
        lengths:
          description: Of the main bracket or the playoff, back from its final. The last one repeats. With none, match_length stands.
          items:
            format: int64
            type: integer
          type: array
        lives:
          description: "Of a swiss-lives: 3 unless set."
          format: int64
          type: integer
        manual_calls:
          description: Matches wait to be called.
          type: boolean
        manual_close:
          description: The tournament waits to be closed.
          type: boolean
        manual_rounds:
          description: Each later round of a Swiss, and a playoff, wait for a director.
          type: boolean
        match_length:
          description: "From 1 to 99: 7 unless set."
          examples:
            - 7
          format: int64
          type: integer
        max_rating:
          format: int64
          type: integer
        min_rating:
          description: Checked on entering. A newcomer has the club's starting rating.
          format: int64
          type: integer
        online:
          description: Matches between players with accounts are played on the site, and lateness is penalised automatically.
          type: boolean
        playoff:
          description: How many go on from a Swiss to a knockout, or 0 for none.
          format: int64
          type: integer
        prizes:
          description: Percents that total 100. The section is overall or, in a consolation, main, consolation or last-chance. With none, first place takes all. They may change during play.
          items:
            $ref: "#/components/schemas/Prize"
          type: array
        qualifiers:
          description: "How many go on from each group: 2 unless set."
          format: int64
          type: integer
        rated:
          description: As is usual in the variant unless set.
          type: boolean
        reach:
          description: How many rungs up a ladder a challenge may go.
          format: int64
          type: integer
        rebuy_fee:
          description: The same as the fee unless set otherwise.
          format: int64
          type: integer
        rebuys:
          description: How many each player may have, in a bracket.
          format: int64
          type: integer
        reserved_tables:
          description: These take only matches called to them by number.
          items:
            format: int64
            type: integer
          type: array
        reset:
          description: Whether a double elimination has a second final if the unbeaten entry loses the first. True unless set.
          type: boolean
        rest_days:
          description: How long the same two wait after a challenge.
          format: int64
          type: integer
        retention:
          description: The percent of the income that the club keeps.
          format: int64
          type: integer
        round_lengths:
          description: Of a Swiss, a round robin or groups, on from round 1. The last one repeats.
          items:
            format: int64
            type: integer
          type: array
        round_mode:
          description: Matches start when both are ready, start as their round opens, or have until a deadline.
          enum:
            - ready
            - fixed
            - window
          type: string
        round_rule:
          $ref: "#/components/schemas/Rule"
          description: The same, as a calendar rule.
        round_schedule:
          description: A five-field cron expression in the club's zone. Round 1 opens at the draw. Each time after it opens the next round, and in a window is the deadline of the one before. Empty for none.
          examples:
            - 55 23 * * 0
          type: string
        round_times:
          description: The same, as a list of times. After the last, rounds open as soon as they can.
          items:
            type: string
          maxItems: 300
          type: array
        rounds:
          description: Of a swiss. With 0, one more than a knockout would take. Never more than one less than the field.
          format: int64
          type: integer
        rules:
          $ref: "#/components/schemas/RuleOptions"
          description: "Replaces all the rules: one that is left out becomes the preset's usual. To change one, send back those that you read."
        side_pools:
          description: Up to 5.
          items:
            $ref: "#/components/schemas/SidePool"
          type: array
        starts_at:
          description: When the scheduler makes the draw, in RFC 3339. Without an offset it is the club's time. Empty leaves the start to a director.
          type: string
        tables:
          description: With any, ready matches are called to them by themselves.
          format: int64
          type: integer
        third_place:
          description: Whether the losing semi-finalists of a knockout or a playoff play.
          type: boolean
        tie_breaks:
          description: In order, of buchholz, buchholz-cut-1, sonneborn-berger, head-to-head, played-wins, point-difference and lot. With none, ties stand.
          items:
            type: string
          type: array
        two_cycles:
          description: Whether each pair of a round robin or a group meets twice.
          type: boolean
        variant:
          description: Short unless set. A change brings the variant's usual rules and rated, unless those are given too.
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
        window_days:
          description: "How long a match has where the schedule gives it no deadline: 7 unless set."
          format: int64
          type: integer
      required:
        - entries
      type: object
    Event:
      additionalProperties: false
      properties:
        about:
          type: string
        cancelled:
          type: boolean
        club:
          description: The club's slug.
          type: string
        ends_at:
          format: date-time
          type: string
        id:
          type: string
        maybe:
          format: int64
          type: integer
        minutes:
          format: int64
          type: integer
        name:
          type: string
        "no":
          format: int64
          type: integer
        occurrence:
          description: The local time of its series that it stands for.
          type:
            - string
            - "null"
        registration_opens_at:
          description: While its series' tournament has still to open.
          format: date-time
          type:
            - string
            - "null"
        series_id:
          type:
            - string
            - "null"
        starts_at:
          format: date-time
          type: string
        tables:
          format: int64
          type: integer
        tournaments:
          items:
            $ref: "#/components/schemas/Tournament"
          type: array
        venue:
          type: string
        "yes":
          description: How many have said that they are coming.
          format: int64
          type: integer
      required:
        - id
        - club
        - starts_at
        - ends_at
        - cancelled
        - series_id
        - occurrence
        - registration_opens_at
        - tournaments
        - "yes"
        - maybe
        - "no"
        - name
        - about
        - venue
        - minutes
        - tables
      type: object
    EventChange:
      additionalProperties: false
      properties:
        about:
          type: string
        minutes:
          description: "How long it lasts: 180 unless set."
          format: int64
          type: integer
        name:
          type: string
        starts_at:
          description: Its tournaments move by as much.
          type: string
        tables:
          description: Shared by its tournaments.
          format: int64
          type: integer
        venue:
          type: string
      type: object
    Exception:
      additionalProperties: false
      properties:
        skipped:
          description: False takes a skip back.
          type: boolean
        starts_at:
          type: string
      type: object
    Exercise:
      additionalProperties: false
      properties:
        after:
          description: The position after the play.
          type: string
        answers:
          items:
            $ref: "#/components/schemas/ExerciseAnswer"
          type: array
        caption:
          type: string
        cube:
          description: It is Black who offers, and White who takes.
          enum:
            - middle
            - offered
            - taken
          type: string
        dice:
          items:
            format: int64
            type: integer
          type: array
        illegal:
          description: The play is an example of what the rules forbid.
          type: boolean
        play:
          type: string
        position:
          description: Before the play, with White, the reader, first.
          type: string
        variant:
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
      required:
        - answers
        - variant
        - position
        - caption
      type: object
    ExerciseAnswer:
      additionalProperties: false
      properties:
        after:
          description: The position after a play.
          type: string
        choice:
          description: A play, a pip count, take or drop.
          type: string
        reason:
          type: string
        right:
          type: boolean
      required:
        - choice
        - right
        - reason
      type: object
    Forecast:
      additionalProperties: false
      properties:
        matches:
          format: int64
          type: integer
        minutes:
          format: int64
          type: integer
        rounds:
          description: How many matches must be played one after another.
          format: int64
          type: integer
      required:
        - matches
        - rounds
        - minutes
      type: object
    Formula:
      additionalProperties: false
      properties:
        exclude_current:
          description: "Whether the ramp leaves out the match being rated: false unless set."
          type: boolean
        ramp:
          description: "Whether newcomers move faster: true unless set."
          type: boolean
        start:
          description: "A newcomer's rating: 1500 unless set."
          format: double
          type: number
      type: object
    Friendly:
      additionalProperties: false
      properties:
        length:
          description: From 1 to 99.
          examples:
            - 5
          format: int64
          type: integer
        played_at:
          description: RFC 3339, or a date alone for noon in the club's zone. Now unless set.
          type: string
        player_ids:
          items:
            type: string
          maxItems: 2
          minItems: 2
          type: array
        rated:
          description: As is usual in the variant unless set.
          type: boolean
        result:
          $ref: "#/components/schemas/Result"
        rules:
          $ref: "#/components/schemas/RuleOptions"
        stake:
          description: "Club points, up to 100,000,000: for a match, or for each point of a money session."
          format: int64
          type: integer
        variant:
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
      required:
        - length
        - result
        - variant
        - player_ids
      type: object
    Game:
      additionalProperties: false
      properties:
        cube:
          description: The cube at the end of the game; for a drop, before the offer.
          examples:
            - 1
          format: int64
          type: integer
        kind:
          description: Oin, mars, koks or drop, in lower case.
          examples:
            - mars
          type: string
        winner_id:
          type: string
      required:
        - winner_id
        - kind
        - cube
      type: object
    GameKinds:
      additionalProperties: false
      properties:
        drop:
          format: int64
          type: integer
        koks:
          format: int64
          type: integer
        mars:
          format: int64
          type: integer
        oin:
          format: int64
          type: integer
      required:
        - oin
        - mars
        - koks
        - drop
      type: object
    GlossaryTerm:
      additionalProperties: false
      properties:
        lesson:
          description: The slug of the lesson that explains it.
          type: string
        meaning:
          type: string
        translation:
          description: The word in the other language.
          type: string
        word:
          type: string
      required:
        - word
        - translation
        - meaning
        - lesson
      type: object
    Holder:
      additionalProperties: false
      properties:
        kind:
          enum:
            - player
            - club
            - pot
          type: string
        name:
          type: string
        player_id:
          type: string
      required:
        - kind
      type: object
    Import:
      additionalProperties: false
      properties:
        created_at:
          format: date-time
          type:
            - string
            - "null"
        id:
          description: Null for a preview.
          type:
            - string
            - "null"
        kind:
          enum:
            - results
            - ratings
            - players
            - entries
          type: string
        rows:
          description: How many are stored.
          format: int64
          type: integer
        tournament_id:
          description: For entries.
          type: string
        variant:
          description: For results and ratings.
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
      required:
        - id
        - kind
        - rows
        - created_at
      type: object
    ImportReport:
      additionalProperties: false
      properties:
        bad_rows:
          description: The rows that are skipped or, in a preview, would refuse the table.
          items:
            $ref: "#/components/schemas/Cause"
          type: array
        columns:
          additionalProperties:
            type: string
          description: The header that was found for each meaning, such as date or winner.
          type: object
        created_at:
          format: date-time
          type:
            - string
            - "null"
        date_order:
          description: Absent where no date depends on it.
          type: string
        first_played_at:
          format: date-time
          type:
            - string
            - "null"
        id:
          description: Null for a preview.
          type:
            - string
            - "null"
        kind:
          enum:
            - results
            - ratings
            - players
            - entries
          type: string
        last_played_at:
          format: date-time
          type:
            - string
            - "null"
        new_players:
          description: The names that were not in the roster.
          items:
            type: string
          type: array
        other_variants:
          description: How many rows were passed over as another variant's.
          format: int64
          type: integer
        overlap:
          description: The lines that look like what is stored. Such results are stored again unless skip_overlap is set; other such rows never are.
          items:
            format: int64
            type: integer
          type: array
        players:
          format: int64
          type: integer
        remarks:
          description: How many rows were passed over as headings, totals or notes.
          format: int64
          type: integer
        replayed:
          description: "For ratings: how many of the players have stored matches, which are rated on top of the list."
          format: int64
          type: integer
        rows:
          description: How many are stored.
          format: int64
          type: integer
        sheet:
          type: string
        similar_names:
          description: "In a preview: up to 100 new names, each with one that may be the same person's."
          items:
            items:
              type: string
            maxItems: 2
            minItems: 2
            type: array
          type: array
        tournament_id:
          description: For entries.
          type: string
        variant:
          description: For results and ratings.
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
        warnings:
          description: Doubts that do not refuse the table, such as a sheet that was not read, in words.
          items:
            type: string
          type: array
      required:
        - columns
        - players
        - new_players
        - similar_names
        - bad_rows
        - overlap
        - remarks
        - other_variants
        - replayed
        - warnings
        - first_played_at
        - last_played_at
        - id
        - kind
        - rows
        - created_at
      type: object
    Invitation:
      additionalProperties: false
      properties:
        club:
          description: The club's slug.
          type: string
        expires_at:
          format: date-time
          type: string
        id:
          type: string
        name:
          type:
            - string
            - "null"
        player_id:
          description: The player whom a personal link gives. It works once.
          type:
            - string
            - "null"
        secret:
          type: string
        url:
          type: string
      required:
        - id
        - club
        - url
        - secret
        - player_id
        - name
        - expires_at
      type: object
    Job:
      additionalProperties: false
      properties:
        about:
          description: The name of its subject, or of whom it writes to.
          type: string
        attempts:
          format: int64
          type: integer
        club:
          description: The club's slug.
          type:
            - string
            - "null"
        due_at:
          description: Null once it has been given up. While it runs, when another may take it over.
          format: date-time
          type:
            - string
            - "null"
        failure:
          type:
            - string
            - "null"
        kind:
          examples:
            - mail
          type: string
        state:
          enum:
            - failed
            - running
            - due
            - planned
          type: string
        subject_id:
          type: string
        tried_at:
          format: date-time
          type:
            - string
            - "null"
      required:
        - kind
        - subject_id
        - about
        - club
        - state
        - due_at
        - attempts
        - tried_at
        - failure
      type: object
    LastPlay:
      additionalProperties: false
      properties:
        dice:
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        game:
          format: int64
          type: integer
        play:
          description: Empty for a turn that could not be played.
          examples:
            - bar/22* 13/7
          type: string
        side:
          format: int64
          type: integer
      required:
        - side
        - game
        - dice
        - play
      type: object
    Latecomer:
      additionalProperties: false
      properties:
        minutes:
          description: Unless set, the time since its fixed or agreed start, or since its call if that was later.
          format: int64
          type: integer
        player_id:
          type: string
      required:
        - player_id
      type: object
    Lateness:
      additionalProperties: false
      properties:
        late:
          items:
            $ref: "#/components/schemas/Latecomer"
          maxItems: 2
          minItems: 1
          type: array
      required:
        - late
      type: object
    League:
      additionalProperties: false
      properties:
        about:
          type: string
        auto_start:
          type: boolean
        break_days:
          format: int64
          type:
            - integer
            - "null"
        club:
          description: The club's slug.
          type: string
        division_size:
          format: int64
          type: integer
        id:
          type: string
        name:
          type: string
        promotions:
          format: int64
          type: integer
        season:
          description: The latest that has started, or 0.
          format: int64
          type: integer
        starts_at:
          description: Of the next season.
          format: date-time
          type:
            - string
            - "null"
        tournament:
          $ref: "#/components/schemas/Template"
      required:
        - id
        - club
        - name
        - about
        - division_size
        - promotions
        - auto_start
        - break_days
        - season
        - starts_at
        - tournament
      type: object
    LeagueChange:
      additionalProperties: false
      properties:
        about:
          type: string
        auto_start:
          description: Whether each season starts by itself after the one before. Giving break_days turns it on.
          type: boolean
        break_days:
          description: "The days between two seasons: 7 unless set."
          format: int64
          type: integer
        division_size:
          description: "About how many a new division holds: 8 unless set."
          format: int64
          type: integer
        name:
          type: string
        promotions:
          description: "How many go up and down between two divisions: 2 unless set."
          format: int64
          type: integer
        starts_at:
          description: When the next season starts. Empty leaves it to a director.
          type: string
        tournament:
          $ref: "#/components/schemas/TournamentOptions"
          description: "Each division: a round robin, whose rounds end on Sundays at 23:55 unless set."
      type: object
    LeaguePlayer:
      additionalProperties: false
      properties:
        division:
          description: "In a list: where they would play if the next season started now, from 1."
          format: int64
          type: integer
        name:
          type: string
        player_id:
          type: string
      required:
        - player_id
        - name
      type: object
    Lesson:
      additionalProperties: false
      properties:
        blocks:
          description: Texts may hold Markdown's bold, code and links.
          items:
            $ref: "#/components/schemas/LessonBlock"
          type: array
        part:
          description: The run of lessons that it belongs to.
          type: string
        slug:
          type: string
        summary:
          type: string
        title:
          type: string
        variant:
          description: The game whose rules it gives.
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
      required:
        - blocks
        - slug
        - part
        - title
        - summary
      type: object
    LessonBlock:
      additionalProperties: false
      properties:
        diagrams:
          items:
            $ref: "#/components/schemas/Diagram"
          type: array
        exercise:
          $ref: "#/components/schemas/Exercise"
        items:
          items:
            type: string
          type: array
        kind:
          enum:
            - heading
            - paragraph
            - our-choice
            - list
            - table
            - diagrams
            - exercise
            - glossary
          type: string
        rows:
          description: The first is the header.
          items:
            items:
              type: string
            type: array
          type: array
        terms:
          items:
            $ref: "#/components/schemas/GlossaryTerm"
          type: array
        text:
          type: string
      required:
        - kind
      type: object
    LessonSummary:
      additionalProperties: false
      properties:
        part:
          description: The run of lessons that it belongs to.
          type: string
        slug:
          type: string
        summary:
          type: string
        title:
          type: string
        variant:
          description: The game whose rules it gives.
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
      required:
        - slug
        - part
        - title
        - summary
      type: object
    Link:
      additionalProperties: false
      properties:
        url:
          type: string
      required:
        - url
      type: object
    ListAccount:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Account"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListAnnouncement:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Announcement"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListApplication:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Application"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListBalance:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Balance"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListChannel:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Channel"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListClub:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Club"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListDivision:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Division"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListEngagement:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Engagement"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListEntry:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Entry"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListEvent:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Event"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListImport:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Import"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListInvitation:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Invitation"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListJob:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Job"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListLeague:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/League"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListLeaguePlayer:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/LeaguePlayer"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListLessonSummary:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/LessonSummary"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListLogLine:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/LogLine"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListMatch:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Match"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListMember:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Member"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListMerge:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Merge"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListNotice:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Notice"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListOccurrence:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Occurrence"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListOnlineMatch:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/OnlineMatch"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListOverdueMatch:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/OverdueMatch"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListPlacing:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Placing"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListPlayer:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Player"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListPosting:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Posting"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListPot:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Pot"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListPreset:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Preset"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListProposal:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Proposal"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListRSVP:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/RSVP"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListRating:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Rating"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListRatingStep:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/RatingStep"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListRivalry:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Rivalry"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListSeason:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Season"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListSeasonStanding:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/SeasonStanding"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListSection:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Section"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListSeries:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Series"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListSheet:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Sheet"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListStanding:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Standing"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListStatementLine:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/StatementLine"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListToken:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Token"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListTournament:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Tournament"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListWebhook:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Webhook"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    LogLine:
      additionalProperties: false
      properties:
        action:
          examples:
            - result-corrected
          type: string
        at:
          format: date-time
          type: string
        by:
          description: The nickname of whose request it came from. Null for the scheduler.
          type:
            - string
            - "null"
        player_ids:
          items:
            type: string
          type: array
        text:
          description: In the language of Accept-Language.
          type: string
      required:
        - at
        - by
        - action
        - player_ids
        - text
      type: object
    Match:
      additionalProperties: false
      properties:
        accepted:
          description: True where the defender has answered a challenge.
          type: boolean
        deadline:
          format: date-time
          type:
            - string
            - "null"
        disputed:
          description: True where a tournament's result is in force and disputed.
          type: boolean
        flight:
          description: Main, third-place, consolation, lower, final, last-chance, group, decider, playoff or ladder. Null for a friendly, and for a match voided by a correction.
          type:
            - string
            - "null"
        games:
          description: The score sheet, where one was kept.
          items:
            $ref: "#/components/schemas/Game"
          type: array
        group:
          description: From 1, in a tournament with groups.
          format: int64
          type:
            - integer
            - "null"
        has_transcript:
          type: boolean
        head_start:
          description: The score by side before the first game, after a penalty for lateness.
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        held:
          description: True where a call was taken back, so that the match waits for one by hand.
          type: boolean
        id:
          type: string
        index:
          description: From 0 within the round, down the sheet.
          format: int64
          type:
            - integer
            - "null"
        length:
          format: int64
          type: integer
        opens_at:
          description: While it waits for its round of the timetable.
          format: date-time
          type:
            - string
            - "null"
        outcome:
          description: "Once decided: played, walkover, double-no-show, bye, void, or missed for a round of a Swiss."
          type:
            - string
            - "null"
        played_at:
          format: date-time
          type:
            - string
            - "null"
        rated:
          description: Whether the result has moved ratings.
          type: boolean
        record_only:
          description: True where the winner was corrected but the bracket stood.
          type: boolean
        rematch:
          description: True where a Swiss pairs two who have played before.
          type: boolean
        round:
          description: From 1 within the flight.
          format: int64
          type:
            - integer
            - "null"
        rules:
          $ref: "#/components/schemas/Rules"
        sheet_state:
          description: "On a single match whose players have kept a sheet or reported: open, reported, disputed or settled."
          type: string
        sides:
          description: A side is null while its player is not known, and opposite a bye.
          items:
            oneOf:
              - $ref: "#/components/schemas/Side"
              - type: "null"
          maxItems: 2
          minItems: 2
          type: array
        started_at:
          format: date-time
          type:
            - string
            - "null"
        starts_at:
          description: Its fixed start, or the time agreed within a deadline window.
          format: date-time
          type:
            - string
            - "null"
        state:
          enum:
            - waiting
            - ready
            - playing
            - finished
            - bye
            - void
          type: string
        suspended:
          description: True where the match waits for a dispute to be settled.
          type: boolean
        table:
          format: int64
          type:
            - integer
            - "null"
        tournament_id:
          type:
            - string
            - "null"
        variant:
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
        warnings:
          description: "In the answer to a transcript: what in it is against the rules."
          items:
            type: string
          type: array
        winner_id:
          description: A player's id.
          type:
            - string
            - "null"
      required:
        - id
        - tournament_id
        - flight
        - group
        - round
        - index
        - variant
        - rules
        - length
        - state
        - outcome
        - sides
        - winner_id
        - record_only
        - rematch
        - table
        - started_at
        - opens_at
        - starts_at
        - deadline
        - accepted
        - held
        - disputed
        - suspended
        - head_start
        - rated
        - played_at
        - has_transcript
      type: object
    MatchChange:
      additionalProperties: false
      properties:
        after:
          $ref: "#/components/schemas/Match"
          description: Absent for a match that would be gone.
        before:
          $ref: "#/components/schemas/Match"
          description: Absent for a match that would be added.
      type: object
    MatchTimes:
      additionalProperties: false
      properties:
        deadline:
          description: Setting one also opens a match whose round has not opened.
          type: string
        starts_at:
          description: A time that the players have agreed. Empty takes it back.
          type: string
      type: object
    Member:
      additionalProperties: false
      properties:
        account_id:
          type: string
        nick:
          type: string
        role:
          type: string
      required:
        - account_id
        - nick
        - role
      type: object
    Merge:
      additionalProperties: false
      properties:
        created_at:
          format: date-time
          type: string
        from_id:
          type: string
        from_name:
          type: string
        id:
          description: Null for a preview.
          type:
            - string
            - "null"
        into_id:
          type: string
        partial:
          description: True where the two met or shared a tournament.
          type: boolean
      required:
        - id
        - from_id
        - from_name
        - into_id
        - partial
        - created_at
      type: object
    MergeReport:
      additionalProperties: false
      properties:
        balance:
          format: int64
          type: integer
        created_at:
          format: date-time
          type: string
        from_id:
          type: string
        from_name:
          type: string
        id:
          description: Null for a preview.
          type:
            - string
            - "null"
        into_id:
          type: string
        matches:
          description: How many move, outside tournaments.
          format: int64
          type: integer
        partial:
          description: True where the two met or shared a tournament.
          type: boolean
        ratings:
          additionalProperties:
            format: double
            type: number
          description: Those of the player who stays, afterwards.
          type: object
        shared_match_ids:
          items:
            type: string
          type: array
        shared_tournament_ids:
          items:
            type: string
          type: array
        tournaments:
          description: How many move.
          format: int64
          type: integer
      required:
        - matches
        - tournaments
        - shared_match_ids
        - shared_tournament_ids
        - ratings
        - balance
        - id
        - from_id
        - from_name
        - into_id
        - partial
        - created_at
      type: object
    MoneySession:
      additionalProperties: false
      properties:
        games:
          items:
            $ref: "#/components/schemas/Game"
          maxItems: 1000
          type: array
        played_at:
          description: RFC 3339, or a date alone for noon in the club's zone. Now unless set.
          type: string
        player_ids:
          items:
            type: string
          maxItems: 2
          minItems: 2
          type: array
        rules:
          $ref: "#/components/schemas/RuleOptions"
        stake:
          description: "Club points, up to 100,000,000: for a match, or for each point of a money session."
          format: int64
          type: integer
        variant:
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
      required:
        - games
        - variant
        - player_ids
      type: object
    NewAction:
      additionalProperties: false
      properties:
        action:
          $ref: "#/components/schemas/Action"
        seq:
          format: int64
          type: integer
      required:
        - seq
        - action
      type: object
    NewAnnouncement:
      additionalProperties: false
      properties:
        event_id:
          description: To those who have said yes or maybe, or have entered one of its tournaments.
          type: string
        text:
          type: string
        tournament_id:
          description: To its entrants.
          type: string
      required:
        - text
      type: object
    NewClub:
      additionalProperties: false
      properties:
        about:
          type: string
        admission:
          description: Open unless set. A private club is 404 to outsiders, who join by invitation.
          enum:
            - open
            - approval
            - private
          type: string
        credit_limit:
          description: How far below zero a balance may go. Null or -1 takes the limit away, and a new club has none.
          format: int64
          type:
            - integer
            - "null"
        name:
          examples:
            - Ararat Nardy Club
          type: string
        rating:
          $ref: "#/components/schemas/Formula"
        slug:
          description: "The club's name in addresses: 2 to 40 lower-case Latin letters, digits and inner hyphens."
          examples:
            - ararat
          type: string
        stakes:
          description: False hides fees, stakes and the ledger from the club, and deletes nothing. True unless set.
          type: boolean
        time_zone:
          description: "An IANA name: UTC unless set."
          examples:
            - Asia/Yerevan
          type: string
      required:
        - slug
        - name
      type: object
    NewEntry:
      additionalProperties: false
      properties:
        checked_in:
          description: "For scorekeepers and directors: checks the player in too."
          type: boolean
        name:
          description: "For directors: the roster's player of that name, or a new one."
          type: string
        player_id:
          description: For directors.
          type: string
      type: object
    NewEvent:
      additionalProperties: false
      properties:
        about:
          type: string
        minutes:
          description: "How long it lasts: 180 unless set."
          format: int64
          type: integer
        name:
          examples:
            - Spring Open
          type: string
        starts_at:
          description: In RFC 3339. Without an offset it is the club's time.
          type: string
        tables:
          description: Shared by its tournaments.
          format: int64
          type: integer
        venue:
          type: string
      required:
        - name
        - starts_at
      type: object
    NewLadder:
      additionalProperties: false
      properties:
        about:
          type: string
        match_length:
          format: int64
          type: integer
        name:
          examples:
            - Club Ladder
          type: string
        rated:
          type: boolean
        reach:
          description: "How many rungs up a challenge may go: 3 unless set."
          format: int64
          type: integer
        rest_days:
          description: "How long the same two then wait: 7 unless set."
          format: int64
          type: integer
        rules:
          $ref: "#/components/schemas/RuleOptions"
          description: "Replaces all the rules: one that is left out becomes the preset's usual. To change one, send back those that you read."
        variant:
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
        window_days:
          description: "How long there is to play: 7 unless set."
          format: int64
          type: integer
      required:
        - name
      type: object
    NewLeague:
      additionalProperties: false
      properties:
        about:
          type: string
        auto_start:
          description: Whether each season starts by itself after the one before. Giving break_days turns it on.
          type: boolean
        break_days:
          description: "The days between two seasons: 7 unless set."
          format: int64
          type: integer
        division_size:
          description: "About how many a new division holds: 8 unless set."
          format: int64
          type: integer
        name:
          examples:
            - City League
          type: string
        promotions:
          description: "How many go up and down between two divisions: 2 unless set."
          format: int64
          type: integer
        starts_at:
          description: When the next season starts. Empty leaves it to a director.
          type: string
        tournament:
          $ref: "#/components/schemas/TournamentOptions"
          description: "Each division: a round robin, whose rounds end on Sundays at 23:55 unless set."
      required:
        - name
      type: object
    NewMerge:
      additionalProperties: false
      properties:
        partial:
          description: Leave their matches with each other, and the tournaments that they shared, with this player, who then stays.
          type: boolean
        player_id:
          type: string
      required:
        - player_id
      type: object
    NewProposal:
      additionalProperties: false
      properties:
        starts_at:
          description: In RFC 3339. Without an offset it is the club's time.
          type: string
      required:
        - starts_at
      type: object
    NewRSVP:
      additionalProperties: false
      properties:
        answer:
          enum:
            - "yes"
            - maybe
            - "no"
          type: string
        name:
          description: "For directors: the roster's player of that name, or a new one."
          type: string
        player_id:
          description: For directors.
          type: string
      required:
        - answer
      type: object
    NewSeek:
      additionalProperties: false
      properties:
        club:
          description: The slug of one of your clubs. The open club unless set.
          type: string
        length:
          description: From 1 to 99.
          examples:
            - 3
          format: int64
          type: integer
        level:
          description: Of the computer, from 1 to 5; 2 unless set. It implies that opponent, who plays with no clock unless one is set.
          format: int64
          type: integer
        nick:
          description: Whom to challenge. It implies that opponent.
          type: string
        opponent:
          description: With link, whoever knows the id.
          enum:
            - anybody
            - link
            - nick
            - this-device
            - computer
          type: string
        pace:
          description: "The clock: 120, 60 or 20 seconds a point, with a delay of 12, 10 or 10."
          enum:
            - standard
            - fast
            - blitz
            - none
          type: string
        rated:
          description: As is usual in the variant unless set, and never for a guest, on one device or against the computer.
          type: boolean
        rules:
          $ref: "#/components/schemas/RuleOptions"
        stake:
          description: Club points for the match.
          format: int64
          type: integer
        variant:
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
      required:
        - variant
        - length
      type: object
    NewSeries:
      additionalProperties: false
      properties:
        about:
          type: string
        first_date:
          description: Empty for no limit.
          type: string
        last_date:
          description: Empty for no limit.
          type: string
        minutes:
          description: "How long it lasts: 180 unless set."
          format: int64
          type: integer
        name:
          examples:
            - Thursday Night
          type: string
        registration_hours:
          description: "How long before each event its tournament opens for entries: 168 unless set."
          format: int64
          type: integer
        rule:
          $ref: "#/components/schemas/Rule"
        schedule:
          description: A five-field cron expression in the club's zone, firing at most once an hour. A local time that is skipped or repeated occurs once on that date.
          examples:
            - 0 19 * * 4
          type: string
        tables:
          description: Shared by its tournaments.
          format: int64
          type: integer
        tournament:
          $ref: "#/components/schemas/TournamentOptions"
          description: Each event's tournament, without starts_at and round_times.
        venue:
          type: string
      required:
        - name
      type: object
    NewSheet:
      additionalProperties: false
      properties:
        length:
          description: From 1 to 99, or 0 for a money session.
          examples:
            - 5
          format: int64
          type: integer
        played_at:
          description: RFC 3339, or a date alone for noon in the club's zone. Now unless set.
          type: string
        player_ids:
          items:
            type: string
          maxItems: 2
          minItems: 2
          type: array
        rated:
          description: As is usual in the variant unless set. A money session is never rated.
          type: boolean
        rules:
          $ref: "#/components/schemas/RuleOptions"
        stake:
          description: "Club points, up to 100,000,000: for a match, or for each point of a money session."
          format: int64
          type: integer
        variant:
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
      required:
        - length
        - variant
        - player_ids
      type: object
    NewTap:
      additionalProperties: false
      properties:
        seq:
          description: The sheet's seq as you last saw it.
          format: int64
          type: integer
        tap:
          $ref: "#/components/schemas/Tap"
      required:
        - seq
        - tap
      type: object
    NewToken:
      additionalProperties: false
      properties:
        label:
          description: What the token is for.
          type: string
      required:
        - label
      type: object
    NewTournament:
      additionalProperties: false
      properties:
        about:
          type: string
        added:
          description: What the club adds to the pot. It may change during play.
          format: int64
          type: integer
        capacity:
          description: Further entries go on a waiting list.
          format: int64
          type: integer
        check_in:
          description: Only those who have checked in are drawn.
          type: boolean
        confirm_results:
          description: A player's report counts only once the opponent confirms it.
          type: boolean
        consolation_lengths:
          description: The same for the consolation or the lower bracket. A last chance has the last of them.
          items:
            format: int64
            type: integer
          type: array
        disabled_tables:
          items:
            format: int64
            type: integer
          type: array
        draw:
          enum:
            - random
            - rating
            - manual
          type: string
        event_id:
          description: An event of the club, whose start and tables it takes unless it is given its own.
          type: string
        fee:
          description: Charged on entering the field, and refunded to those who leave it before the draw.
          format: int64
          type: integer
        format:
          description: A change brings the format's usual settings, less those given too.
          enum:
            - single-elimination
            - consolation
            - double-elimination
            - round-robin
            - groups
            - swiss
            - swiss-lives
          type: string
        group_size:
          description: "About how many a group holds: 4 unless set."
          format: int64
          type: integer
        last_chance:
          description: A further knockout for the early losers of a consolation.
          type: boolean
        lengths:
          description: Of the main bracket or the playoff, back from its final. The last one repeats. With none, match_length stands.
          items:
            format: int64
            type: integer
          type: array
        lives:
          description: "Of a swiss-lives: 3 unless set."
          format: int64
          type: integer
        manual_calls:
          description: Matches wait to be called.
          type: boolean
        manual_close:
          description: The tournament waits to be closed.
          type: boolean
        manual_rounds:
          description: Each later round of a Swiss, and a playoff, wait for a director.
          type: boolean
        match_length:
          description: "From 1 to 99: 7 unless set."
          examples:
            - 7
          format: int64
          type: integer
        max_rating:
          format: int64
          type: integer
        min_rating:
          description: Checked on entering. A newcomer has the club's starting rating.
          format: int64
          type: integer
        name:
          examples:
            - Thursday Knockout
          type: string
        online:
          description: Matches between players with accounts are played on the site, and lateness is penalised automatically.
          type: boolean
        playoff:
          description: How many go on from a Swiss to a knockout, or 0 for none.
          format: int64
          type: integer
        prizes:
          description: Percents that total 100. The section is overall or, in a consolation, main, consolation or last-chance. With none, first place takes all. They may change during play.
          items:
            $ref: "#/components/schemas/Prize"
          type: array
        qualifiers:
          description: "How many go on from each group: 2 unless set."
          format: int64
          type: integer
        rated:
          description: As is usual in the variant unless set.
          type: boolean
        reach:
          description: How many rungs up a ladder a challenge may go.
          format: int64
          type: integer
        rebuy_fee:
          description: The same as the fee unless set otherwise.
          format: int64
          type: integer
        rebuys:
          description: How many each player may have, in a bracket.
          format: int64
          type: integer
        reserved_tables:
          description: These take only matches called to them by number.
          items:
            format: int64
            type: integer
          type: array
        reset:
          description: Whether a double elimination has a second final if the unbeaten entry loses the first. True unless set.
          type: boolean
        rest_days:
          description: How long the same two wait after a challenge.
          format: int64
          type: integer
        retention:
          description: The percent of the income that the club keeps.
          format: int64
          type: integer
        round_lengths:
          description: Of a Swiss, a round robin or groups, on from round 1. The last one repeats.
          items:
            format: int64
            type: integer
          type: array
        round_mode:
          description: Matches start when both are ready, start as their round opens, or have until a deadline.
          enum:
            - ready
            - fixed
            - window
          type: string
        round_rule:
          $ref: "#/components/schemas/Rule"
          description: The same, as a calendar rule.
        round_schedule:
          description: A five-field cron expression in the club's zone. Round 1 opens at the draw. Each time after it opens the next round, and in a window is the deadline of the one before. Empty for none.
          examples:
            - 55 23 * * 0
          type: string
        round_times:
          description: The same, as a list of times. After the last, rounds open as soon as they can.
          items:
            type: string
          maxItems: 300
          type: array
        rounds:
          description: Of a swiss. With 0, one more than a knockout would take. Never more than one less than the field.
          format: int64
          type: integer
        rules:
          $ref: "#/components/schemas/RuleOptions"
          description: "Replaces all the rules: one that is left out becomes the preset's usual. To change one, send back those that you read."
        side_pools:
          description: Up to 5.
          items:
            $ref: "#/components/schemas/SidePool"
          type: array
        starts_at:
          description: When the scheduler makes the draw, in RFC 3339. Without an offset it is the club's time. Empty leaves the start to a director.
          type: string
        tables:
          description: With any, ready matches are called to them by themselves.
          format: int64
          type: integer
        third_place:
          description: Whether the losing semi-finalists of a knockout or a playoff play.
          type: boolean
        tie_breaks:
          description: In order, of buchholz, buchholz-cut-1, sonneborn-berger, head-to-head, played-wins, point-difference and lot. With none, ties stand.
          items:
            type: string
          type: array
        two_cycles:
          description: Whether each pair of a round robin or a group meets twice.
          type: boolean
        variant:
          description: Short unless set. A change brings the variant's usual rules and rated, unless those are given too.
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
        window_days:
          description: "How long a match has where the schedule gives it no deadline: 7 unless set."
          format: int64
          type: integer
      required:
        - name
      type: object
    Notice:
      additionalProperties: false
      properties:
        club:
          description: The club's slug.
          type: string
        created_at:
          format: date-time
          type: string
        event_id:
          type:
            - string
            - "null"
        id:
          type: string
        match_id:
          type:
            - string
            - "null"
        path:
          description: The page on which to act on it.
          type: string
        read:
          type: boolean
        text:
          description: In the language of Accept-Language.
          type: string
        topic:
          type: string
        tournament_id:
          type:
            - string
            - "null"
        type:
          examples:
            - paired
          type: string
      required:
        - id
        - type
        - topic
        - club
        - text
        - path
        - tournament_id
        - match_id
        - event_id
        - read
        - created_at
      type: object
    Occurrence:
      additionalProperties: false
      properties:
        event_id:
          description: Null while it is too far ahead to be on the calendar.
          type:
            - string
            - "null"
        moved:
          type: boolean
        occurrence:
          description: The local time that the schedule gave, which names it.
          examples:
            - 2027-01-14T19:00
          type: string
        skipped:
          type: boolean
        starts_at:
          format: date-time
          type: string
      required:
        - starts_at
        - occurrence
        - event_id
        - moved
        - skipped
      type: object
    Odds:
      additionalProperties: false
      properties:
        lose_koks:
          format: double
          type: number
        lose_mars:
          format: double
          type: number
        win:
          format: double
          type: number
        win_koks:
          format: double
          type: number
        win_mars:
          format: double
          type: number
      required:
        - win
        - win_mars
        - win_koks
        - lose_mars
        - lose_koks
      type: object
    OnlineMatch:
      additionalProperties: false
      properties:
        club:
          description: The club's slug.
          type: string
        id:
          type: string
        length:
          format: int64
          type: integer
        level:
          description: That of the computer, where it has the second side.
          format: int64
          type: integer
        names:
          items:
            type: string
          maxItems: 2
          minItems: 2
          type: array
        pace:
          type: string
        player_ids:
          items:
            type:
              - string
              - "null"
          maxItems: 2
          minItems: 2
          type: array
        rated:
          type: boolean
        rules:
          $ref: "#/components/schemas/Rules"
        score:
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        stake:
          description: For the players and the club's members.
          format: int64
          type: integer
        state:
          enum:
            - sought
            - waiting
            - playing
            - finished
            - void
          type: string
        tournament_id:
          type:
            - string
            - "null"
        variant:
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
        yours:
          description: The sides that the caller acts for.
          items:
            type: boolean
          maxItems: 2
          minItems: 2
          type: array
      required:
        - id
        - club
        - tournament_id
        - variant
        - rules
        - length
        - rated
        - pace
        - state
        - player_ids
        - names
        - yours
        - score
      type: object
    Opening:
      additionalProperties: false
      properties:
        experience:
          format: int64
          type: integer
        losses:
          format: int64
          type: integer
        rating:
          format: double
          type: number
        wins:
          format: int64
          type: integer
      required:
        - rating
      type: object
    Outlook:
      additionalProperties: false
      properties:
        game:
          format: double
          type: number
        match:
          description: For money, the same as for the game.
          format: double
          type: number
      required:
        - game
        - match
      type: object
    OverdueMatch:
      additionalProperties: false
      properties:
        match:
          $ref: "#/components/schemas/Match"
        proposals:
          items:
            $ref: "#/components/schemas/Proposal"
          type: array
      required:
        - match
        - proposals
      type: object
    PasswordChange:
      additionalProperties: false
      properties:
        current_password:
          type: string
        password:
          type: string
      required:
        - current_password
        - password
      type: object
    PasswordReset:
      additionalProperties: false
      properties:
        accept_terms:
          description: Needed unless the account has accepted them before.
          type: boolean
        password:
          type: string
        secret:
          type: string
      required:
        - secret
        - password
      type: object
    Payment:
      additionalProperties: false
      properties:
        amount:
          format: int64
          type: integer
        from_id:
          description: A player, or absent for the club.
          type: string
        kind:
          description: In a settlement the one has paid the other outside zary, so that the payer's balance rises. In a transfer the one's points go to the other.
          enum:
            - settlement
            - transfer
          type: string
        note:
          description: Up to 200 characters.
          type: string
        to_id:
          description: A player, or absent for the club.
          type: string
      required:
        - kind
        - amount
      type: object
    Payout:
      additionalProperties: false
      properties:
        amount:
          format: int64
          type: integer
        entry_id:
          type: string
        name:
          type: string
        player_id:
          type: string
      required:
        - entry_id
        - player_id
        - name
        - amount
      type: object
    Performance:
      additionalProperties: false
      properties:
        blunders:
          description: 0.16 or more.
          format: int64
          type: integer
        cube_decisions:
          description: Doubles, answers, and close decisions not to double.
          format: int64
          type: integer
        cube_loss:
          format: double
          type: number
        error_rate:
          description: Thousandths of a point given up for each decision.
          format: double
          type: number
        luck:
          format: double
          type: number
        mistakes:
          description: 0.08 or more.
          format: int64
          type: integer
        play_loss:
          format: double
          type: number
        plays:
          description: Those with a choice that mattered.
          format: int64
          type: integer
        slips:
          description: Decisions that gave up 0.02 or more.
          format: int64
          type: integer
      required:
        - error_rate
        - plays
        - cube_decisions
        - play_loss
        - cube_loss
        - slips
        - mistakes
        - blunders
        - luck
      type: object
    Pieces:
      additionalProperties: false
      properties:
        pips:
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        position:
          description: Each player's checkers by their own numbering, with a / between the players; in Kayles and Kubo, the piles.
          examples:
            - 24:2,13:5,8:3,6:5/24:2,13:5,8:3,6:5
          type: string
      required:
        - position
      type: object
    PileMove:
      additionalProperties: false
      properties:
        count:
          format: int64
          type: integer
        pile:
          format: int64
          type: integer
        width:
          format: int64
          type: integer
      required:
        - pile
        - width
        - count
      type: object
    Placing:
      additionalProperties: false
      properties:
        place:
          format: int64
          type: integer
        tournament:
          $ref: "#/components/schemas/Tournament"
      required:
        - place
        - tournament
      type: object
    PlayVerdict:
      additionalProperties: false
      properties:
        choices:
          description: The best few, in order, and the one that was made.
          items:
            $ref: "#/components/schemas/Choice"
          type: array
        loss:
          format: double
          type: number
      required:
        - loss
        - choices
      type: object
    Player:
      additionalProperties: false
      properties:
        erased:
          description: True for somebody who has been anonymised.
          type: boolean
        has_account:
          type: boolean
        id:
          type: string
        name:
          type: string
        namesakes:
          description: "After adding or renaming: how many others in the club have this name."
          format: int64
          type: integer
      required:
        - id
        - name
        - has_account
      type: object
    PlayerChangeFloat64:
      additionalProperties: false
      properties:
        after:
          format: double
          type: number
        before:
          format: double
          type: number
        name:
          type: string
        player_id:
          type: string
      required:
        - player_id
        - name
        - before
        - after
      type: object
    PlayerChangeInt:
      additionalProperties: false
      properties:
        after:
          format: int64
          type: integer
        before:
          format: int64
          type: integer
        name:
          type: string
        player_id:
          type: string
      required:
        - player_id
        - name
        - before
        - after
      type: object
    PlayerChoice:
      additionalProperties: false
      properties:
        player_id:
          description: A player without an account.
          type: string
      type: object
    PlayerName:
      additionalProperties: false
      properties:
        name:
          examples:
            - Анна Петрова
          type: string
      required:
        - name
      type: object
    Posting:
      additionalProperties: false
      properties:
        amount:
          format: int64
          type: integer
        created_at:
          format: date-time
          type: string
        credit:
          $ref: "#/components/schemas/Holder"
        debit:
          $ref: "#/components/schemas/Holder"
        id:
          type: string
        kind:
          description: Fee, rebuy, added, retention, prize, stake, session, settlement or transfer.
          type: string
        note:
          type: string
        reversed:
          type: boolean
        reverses_id:
          type:
            - string
            - "null"
        sheet_id:
          type:
            - string
            - "null"
        side_pool:
          type:
            - string
            - "null"
        tournament_id:
          type:
            - string
            - "null"
      required:
        - id
        - kind
        - debit
        - credit
        - amount
        - tournament_id
        - side_pool
        - sheet_id
        - reverses_id
        - reversed
        - note
        - created_at
      type: object
    Pot:
      additionalProperties: false
      properties:
        amount:
          description: What is to be won.
          format: int64
          type: integer
        entries:
          description: Those that pay in, re-buys included.
          format: int64
          type: integer
        income:
          format: int64
          type: integer
        payouts:
          description: None until the tournament has finished with no dispute open.
          items:
            $ref: "#/components/schemas/Payout"
          type: array
        prizes:
          description: What each place wins, if it is taken and not tied.
          items:
            $ref: "#/components/schemas/PrizeOffer"
          type: array
        retained:
          format: int64
          type: integer
        side_pool:
          description: Its name, or null for the tournament's own pot.
          type:
            - string
            - "null"
      required:
        - side_pool
        - entries
        - income
        - retained
        - amount
        - prizes
        - payouts
      type: object
    Preset:
      additionalProperties: false
      properties:
        entries:
          description: A usual field for it.
          format: int64
          type: integer
        name:
          type: string
        settings:
          $ref: "#/components/schemas/PresetSettings"
          description: With a name added, a request for a tournament.
      required:
        - name
        - entries
        - settings
      type: object
    PresetSettings:
      additionalProperties: false
      properties:
        check_in:
          type: boolean
        consolation_lengths:
          items:
            format: int64
            type: integer
          type: array
        draw:
          type: string
        format:
          type: string
        group_size:
          format: int64
          type: integer
        lengths:
          items:
            format: int64
            type: integer
          type: array
        lives:
          format: int64
          type: integer
        match_length:
          format: int64
          type: integer
        playoff:
          format: int64
          type: integer
        qualifiers:
          format: int64
          type: integer
        reset:
          type: boolean
        round_lengths:
          items:
            format: int64
            type: integer
          type: array
        rounds:
          format: int64
          type: integer
        third_place:
          type: boolean
        tie_breaks:
          items:
            type: string
          type: array
        two_cycles:
          type: boolean
      required:
        - format
        - match_length
        - draw
        - check_in
        - lengths
        - consolation_lengths
        - round_lengths
        - third_place
        - reset
        - two_cycles
        - rounds
        - lives
        - playoff
        - group_size
        - qualifiers
        - tie_breaks
      type: object
    Prize:
      additionalProperties: false
      properties:
        percent:
          format: int64
          type: integer
        place:
          format: int64
          type: integer
        section:
          type: string
      required:
        - section
        - place
        - percent
      type: object
    PrizeOffer:
      additionalProperties: false
      properties:
        amount:
          format: int64
          type: integer
        percent:
          format: int64
          type: integer
        place:
          format: int64
          type: integer
        section:
          type: string
      required:
        - amount
        - section
        - place
        - percent
      type: object
    Problem:
      additionalProperties: false
      properties:
        code:
          description: The cause, for programs.
          examples:
            - slug_taken
          type: string
        detail:
          description: The cause, in the language of Accept-Language.
          type: string
        errors:
          description: Each field or row at fault.
          items:
            $ref: "#/components/schemas/Cause"
          type: array
        match_ids:
          description: The ids of the matches that stand in the way of a correction.
          items:
            type: string
          type: array
        status:
          format: int64
          type: integer
        title:
          type: string
        type:
          type: string
      required:
        - type
        - title
        - status
        - detail
        - code
      type: object
    Profile:
      additionalProperties: false
      properties:
        club:
          description: The club's slug.
          type: string
        erased:
          description: True for somebody who has been anonymised.
          type: boolean
        has_account:
          type: boolean
        id:
          type: string
        name:
          type: string
        namesakes:
          description: "After adding or renaming: how many others in the club have this name."
          format: int64
          type: integer
        ratings:
          items:
            $ref: "#/components/schemas/Rating"
          type: array
      required:
        - club
        - ratings
        - id
        - name
        - has_account
      type: object
    Proposal:
      additionalProperties: false
      properties:
        accepted_at:
          description: The match's starts_at says which accepted time stands.
          format: date-time
          type:
            - string
            - "null"
        created_at:
          format: date-time
          type: string
        id:
          type: string
        player_id:
          type: string
        starts_at:
          format: date-time
          type: string
      required:
        - id
        - player_id
        - starts_at
        - accepted_at
        - created_at
      type: object
    RSVP:
      additionalProperties: false
      properties:
        answer:
          enum:
            - "yes"
            - maybe
            - "no"
          type: string
        name:
          type: string
        player_id:
          type: string
      required:
        - player_id
        - name
        - answer
      type: object
    Rating:
      additionalProperties: false
      properties:
        experience:
          description: The sum of the lengths of the player's rated matches.
          format: int64
          type: integer
        last_change:
          format: double
          type: number
        last_played_at:
          description: "With only an opening rating: what its list said, or else when it was stored."
          format: date-time
          type: string
        losses:
          format: int64
          type: integer
        name:
          type: string
        opening:
          $ref: "#/components/schemas/Opening"
          description: "In a player's own ratings: what they started from."
        player_id:
          type: string
        provisional:
          description: True under 100 experience.
          type: boolean
        rank:
          description: Equal ratings share a rank.
          format: int64
          type: integer
        rating:
          description: Unrounded.
          format: double
          type: number
        variant:
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
        wins:
          format: int64
          type: integer
      required:
        - rank
        - player_id
        - name
        - variant
        - rating
        - experience
        - wins
        - losses
        - provisional
        - last_change
        - last_played_at
      type: object
    RatingChange:
      additionalProperties: false
      properties:
        after:
          format: double
          type: number
        before:
          format: double
          type: number
      required:
        - before
        - after
      type: object
    RatingStep:
      additionalProperties: false
      properties:
        after:
          format: double
          type: number
        before:
          format: double
          type: number
        chance:
          description: The player's, of winning. The change is 4·k·√length·(1 − chance) for a win, and −4·k·√length·chance for a loss.
          format: double
          type: number
        experience:
          format: int64
          type: integer
        k:
          format: double
          type: number
        length:
          format: int64
          type: integer
        match_id:
          type: string
        opponent_id:
          type: string
        opponent_rating:
          description: Before the match, as the experience is.
          format: double
          type: number
        played_at:
          format: date-time
          type: string
        won:
          type: boolean
      required:
        - match_id
        - played_at
        - won
        - length
        - opponent_id
        - opponent_rating
        - experience
        - chance
        - k
        - before
        - after
      type: object
    Reading:
      additionalProperties: false
      properties:
        ids:
          description: All unless set.
          items:
            type: string
          maxItems: 1000
          type: array
      type: object
    Record:
      additionalProperties: false
      properties:
        commitment:
          description: SHA-256 of the secret, in hexadecimal.
          type: string
        lot:
          description: The side that the lot fell on. Absent until play begins.
          format: int64
          type: integer
        rolls:
          description: Every throw so far, in order. An opening throw has a die for each side.
          items:
            items:
              format: int64
              type: integer
            maxItems: 2
            minItems: 2
            type: array
          type: array
        scheme:
          format: int64
          type: integer
        secret:
          description: Absent until the match has ended.
          type: string
        seeds:
          description: By side.
          items:
            type: string
          maxItems: 2
          minItems: 2
          type: array
      required:
        - scheme
        - commitment
        - seeds
        - rolls
      type: object
    Replay:
      additionalProperties: false
      properties:
        games:
          items:
            $ref: "#/components/schemas/ReplayGame"
          type: array
        length:
          format: int64
          type: integer
        player_ids:
          description: The left column's player, then the right's. Every pair below is in this order.
          items:
            type: string
          maxItems: 2
          minItems: 2
          type: array
        rules:
          $ref: "#/components/schemas/Rules"
        variant:
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
        warnings:
          items:
            type: string
          type: array
      required:
        - player_ids
        - variant
        - rules
        - length
        - games
        - warnings
      type: object
    ReplayGame:
      additionalProperties: false
      properties:
        crawford:
          type: boolean
        points:
          format: int64
          type: integer
        resigned:
          type: boolean
        score:
          description: Before the game.
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        start:
          $ref: "#/components/schemas/Pieces"
        turns:
          items:
            $ref: "#/components/schemas/ReplayTurn"
          type: array
        winner_id:
          description: Null if the game was not finished.
          type:
            - string
            - "null"
      required:
        - score
        - crawford
        - start
        - turns
        - winner_id
        - points
        - resigned
      type: object
    ReplayTurn:
      additionalProperties: false
      properties:
        cube:
          description: For a double, the value offered.
          format: int64
          type: integer
        cube_owner_id:
          type:
            - string
            - "null"
        dice:
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        legality:
          description: Absent for a legal play. Otherwise illegal; unplayed, where the game was resigned after the throw; or unknown, where the position could no longer be followed.
          type: string
        pips:
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        play:
          examples:
            - bar/22* 13/7
          type: string
        player_id:
          type: string
        position:
          description: Each player's checkers by their own numbering, with a / between the players; in Kayles and Kubo, the piles.
          examples:
            - 24:2,13:5,8:3,6:5/24:2,13:5,8:3,6:5
          type: string
        type:
          description: Play, double, take, drop, beaver or raccoon, in lower case.
          type: string
      required:
        - player_id
        - type
        - cube
        - cube_owner_id
        - position
      type: object
    ResetRequest:
      additionalProperties: false
      properties:
        login:
          description: A nickname or an e-mail address.
          type: string
      required:
        - login
      type: object
    Result:
      additionalProperties: false
      properties:
        double_no_show:
          description: Neither player came to a tournament's match. For scorekeepers, and with no other field.
          type: boolean
        games:
          description: A whole score sheet, from which the score and the winner follow.
          items:
            $ref: "#/components/schemas/Game"
          maxItems: 1000
          type: array
        left_id:
          description: The player in the transcript's left column, where its names do not say.
          type: string
        loser_score:
          format: int64
          type: integer
        transcript:
          description: The text of a .mat file, in place of all the above.
          type: string
        walkover:
          description: The match was not played, and is not rated.
          type: boolean
        winner_id:
          description: A player's id. Not needed with games.
          type: string
      type: object
    Review:
      additionalProperties: false
      properties:
        all_turns:
          description: How many turns it has once it is done.
          format: int64
          type: integer
        performances:
          description: How each played, in the order of player_ids. Null until it is done.
          items:
            $ref: "#/components/schemas/Performance"
          maxItems: 2
          minItems: 2
          type: array
        player_ids:
          description: The left column's player, then the right's.
          items:
            type: string
          maxItems: 2
          minItems: 2
          type: array
        state:
          enum:
            - unasked
            - working
            - done
          type: string
        turns:
          items:
            $ref: "#/components/schemas/Verdict"
          type: array
      required:
        - state
        - player_ids
        - all_turns
        - performances
        - turns
      type: object
    Rivalry:
      additionalProperties: false
      properties:
        change:
          description: What their matches did to the player's rating.
          format: double
          type: number
        last_played_at:
          format: date-time
          type:
            - string
            - "null"
        losses:
          format: int64
          type: integer
        name:
          type: string
        opponent_id:
          type: string
        wins:
          format: int64
          type: integer
      required:
        - opponent_id
        - name
        - wins
        - losses
        - change
        - last_played_at
      type: object
    RoleChange:
      additionalProperties: false
      properties:
        role:
          enum:
            - member
            - scorekeeper
            - director
            - owner
          type: string
      required:
        - role
      type: object
    Rule:
      additionalProperties: false
      properties:
        day:
          description: Of a monthly rule, in place of week. A month that is too short takes its last day.
          format: int64
          type: integer
        every:
          enum:
            - day
            - week
            - month
          type: string
        from:
          description: "The first date that may occur: today unless set."
          examples:
            - "2027-01-14"
          type: string
        interval:
          description: "2 for every other one, counted from the first occurrence. From 1 to 12: 1 unless set."
          format: int64
          type: integer
        time:
          examples:
            - "19:00"
          type: string
        week:
          description: "Of a monthly rule: 2 for the second such weekday, up to 4, or -1 for the last."
          format: int64
          type: integer
        weekdays:
          description: Of a weekly rule; or one, with week.
          items:
            enum:
              - mon
              - tue
              - wed
              - thu
              - fri
              - sat
              - sun
            type: string
          type: array
      required:
        - every
        - time
      type: object
    RuleOptions:
      additionalProperties: false
      properties:
        auto_doubles:
          description: For money sessions only.
          format: int64
          type: integer
        beaver:
          description: For money sessions only.
          type: boolean
        cube:
          type: boolean
        cube_cap:
          description: The highest value of the cube, or 0 for no cap.
          format: int64
          type: integer
        jacoby:
          description: For money sessions only.
          type: boolean
        no_hit_and_run:
          type: boolean
        one_from_head:
          description: In long nardy, never let two checkers leave the head.
          type: boolean
        preset:
          enum:
            - standard
            - oin-mars
            - classic
            - dave
          type: string
        progression:
          enum:
            - geometric
            - arithmetic
          type: string
        raccoon:
          description: For money sessions only.
          type: boolean
        scoring:
          description: The highest kind of win that counts.
          enum:
            - oin
            - mars
            - koks
          type: string
        starter_throws_afresh:
          type: boolean
      type: object
    Rules:
      additionalProperties: false
      properties:
        auto_doubles:
          format: int64
          type: integer
        beaver:
          type: boolean
        cube:
          type: boolean
        cube_cap:
          description: The highest value of the cube, or 0 for no cap.
          format: int64
          type: integer
        jacoby:
          type: boolean
        no_hit_and_run:
          type: boolean
        one_from_head:
          type: boolean
        preset:
          description: Where the rules started from. It has no effect of its own.
          type: string
        progression:
          type: string
        raccoon:
          type: boolean
        scoring:
          description: The highest kind of win that counts.
          type: string
        starter_throws_afresh:
          type: boolean
      required:
        - preset
        - scoring
        - cube
        - progression
        - cube_cap
        - jacoby
        - beaver
        - raccoon
        - auto_doubles
        - starter_throws_afresh
        - no_hit_and_run
        - one_from_head
      type: object
    Ruling:
      additionalProperties: false
      properties:
        deadline:
          type: string
        double_no_show:
          type: boolean
        match_id:
          type: string
        winner_id:
          description: The player who gets a walkover.
          type: string
      required:
        - match_id
      type: object
    Rulings:
      additionalProperties: false
      properties:
        rulings:
          items:
            $ref: "#/components/schemas/Ruling"
          maxItems: 500
          minItems: 1
          type: array
      required:
        - rulings
      type: object
    SchedulePreview:
      additionalProperties: false
      properties:
        next:
          description: Its first ten times.
          items:
            format: date-time
            type: string
          type: array
        words:
          description: In the language of Accept-Language.
          type: string
      required:
        - words
        - next
      type: object
    Season:
      additionalProperties: false
      properties:
        best:
          format: int64
          type: integer
        club:
          description: The club's slug.
          type: string
        first_date:
          type: string
        id:
          type: string
        last_date:
          type: string
        name:
          type: string
        series_id:
          type:
            - string
            - "null"
        variant:
          type:
            - string
            - "null"
      required:
        - id
        - club
        - name
        - first_date
        - last_date
        - best
        - variant
        - series_id
      type: object
    SeasonResult:
      additionalProperties: false
      properties:
        counted:
          type: boolean
        place:
          format: int64
          type: integer
        points:
          description: 1, and 1 for each person placed below.
          format: int64
          type: integer
        tournament_id:
          type: string
      required:
        - tournament_id
        - place
        - points
        - counted
      type: object
    SeasonSettings:
      additionalProperties: false
      properties:
        best:
          description: "How many of each person's tournaments count, or 0 for all: 8 unless set."
          format: int64
          type: integer
        first_date:
          examples:
            - "2027-01-01"
          type: string
        last_date:
          examples:
            - "2027-12-31"
          type: string
        name:
          type: string
        series_id:
          description: Only the tournaments of this series count. Empty for any.
          type: string
        variant:
          description: Only tournaments of this variant count. Empty for any.
          type: string
      type: object
    SeasonStanding:
      additionalProperties: false
      properties:
        name:
          type: string
        place:
          format: int64
          type: integer
        player_id:
          type: string
        points:
          format: int64
          type: integer
        results:
          items:
            $ref: "#/components/schemas/SeasonResult"
          type: array
        wins:
          description: First places, which part those level on points.
          format: int64
          type: integer
      required:
        - place
        - player_id
        - name
        - points
        - wins
        - results
      type: object
    Section:
      additionalProperties: false
      properties:
        group:
          format: int64
          type:
            - integer
            - "null"
        name:
          description: Main, consolation, last-chance, group or playoff, in lower case.
          type: string
        standings:
          items:
            $ref: "#/components/schemas/Standing"
          type: array
      required:
        - name
        - group
        - standings
      type: object
    Seeding:
      additionalProperties: false
      properties:
        entry_ids:
          description: These take the first numbers. The others follow by lot.
          items:
            type: string
          maxItems: 4096
          type: array
      required:
        - entry_ids
      type: object
    Series:
      additionalProperties: false
      properties:
        about:
          type: string
        club:
          description: The club's slug.
          type: string
        ended_at:
          format: date-time
          type:
            - string
            - "null"
        first_date:
          type:
            - string
            - "null"
        id:
          type: string
        last_date:
          type:
            - string
            - "null"
        minutes:
          format: int64
          type: integer
        name:
          type: string
        registration_hours:
          format: int64
          type: integer
        rule:
          $ref: "#/components/schemas/Rule"
        schedule:
          description: Its cron expression, or empty where it has a rule.
          type: string
        tables:
          format: int64
          type: integer
        time_zone:
          description: The club's.
          type: string
        tournament:
          $ref: "#/components/schemas/Template"
        venue:
          type: string
        words:
          description: The schedule, in the language of Accept-Language.
          type: string
      required:
        - id
        - club
        - schedule
        - words
        - time_zone
        - first_date
        - last_date
        - registration_hours
        - ended_at
        - name
        - about
        - venue
        - minutes
        - tables
      type: object
    SeriesChange:
      additionalProperties: false
      properties:
        about:
          type: string
        first_date:
          description: Empty for no limit.
          type: string
        last_date:
          description: Empty for no limit.
          type: string
        minutes:
          description: "How long it lasts: 180 unless set."
          format: int64
          type: integer
        name:
          type: string
        no_tournament:
          description: Open no more tournaments.
          type: boolean
        registration_hours:
          description: "How long before each event its tournament opens for entries: 168 unless set."
          format: int64
          type: integer
        rule:
          $ref: "#/components/schemas/Rule"
        schedule:
          description: A five-field cron expression in the club's zone, firing at most once an hour. A local time that is skipped or repeated occurs once on that date.
          examples:
            - 0 19 * * 4
          type: string
        tables:
          description: Shared by its tournaments.
          format: int64
          type: integer
        tournament:
          $ref: "#/components/schemas/TournamentOptions"
          description: Each event's tournament, without starts_at and round_times.
        venue:
          type: string
      type: object
    SeriesTimes:
      additionalProperties: false
      properties:
        first_date:
          description: Empty for no limit.
          type: string
        last_date:
          description: Empty for no limit.
          type: string
        rule:
          $ref: "#/components/schemas/Rule"
        schedule:
          description: A five-field cron expression in the club's zone, firing at most once an hour. A local time that is skipped or repeated occurs once on that date.
          examples:
            - 0 19 * * 4
          type: string
      type: object
    Session:
      additionalProperties: false
      properties:
        account:
          $ref: "#/components/schemas/Account"
        expires_at:
          format: date-time
          type: string
        token:
          description: Send it as a bearer token.
          type: string
      required:
        - token
        - expires_at
        - account
      type: object
    Sheet:
      additionalProperties: false
      properties:
        amount:
          description: "For members: what the winner gets."
          format: int64
          type: integer
        clock:
          $ref: "#/components/schemas/Clock"
        club:
          description: The club's slug.
          type: string
        counts:
          description: Whether the result is in force. A tournament's may be so while reported or disputed.
          type: boolean
        crawford:
          type: boolean
        cube:
          format: int64
          type: integer
        cube_owner_id:
          type:
            - string
            - "null"
        games:
          items:
            $ref: "#/components/schemas/Game"
          type: array
        id:
          description: The same as its match's.
          type: string
        length:
          description: 0 for a money session.
          format: int64
          type: integer
        loser_score:
          format: int64
          type:
            - integer
            - "null"
        names:
          items:
            type: string
          maxItems: 2
          minItems: 2
          type: array
        objection:
          description: For the players and the club's officials.
          type: string
        offers:
          description: The taps that the caller may make now.
          items:
            $ref: "#/components/schemas/Tap"
          type: array
        played_at:
          format: date-time
          type:
            - string
            - "null"
        player_ids:
          items:
            type: string
          maxItems: 2
          minItems: 2
          type: array
        report_seq:
          description: The number of reports so far.
          format: int64
          type: integer
        reporter_id:
          description: The player whose report is pending.
          type:
            - string
            - "null"
        rules:
          $ref: "#/components/schemas/Rules"
        score:
          description: By side, from the taps.
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        seq:
          description: The number of taps so far.
          format: int64
          type: integer
        stake:
          description: "For members: for the match, or for each point of a session."
          format: int64
          type: integer
        state:
          enum:
            - open
            - reported
            - disputed
            - settled
            - void
          type: string
        tournament_id:
          type:
            - string
            - "null"
        variant:
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
        winner_id:
          description: As reported or, in a money session, who is ahead.
          type:
            - string
            - "null"
      required:
        - id
        - club
        - tournament_id
        - variant
        - rules
        - length
        - player_ids
        - names
        - state
        - counts
        - seq
        - offers
        - games
        - score
        - cube
        - cube_owner_id
        - crawford
        - report_seq
        - reporter_id
        - winner_id
        - loser_score
        - played_at
      type: object
    Side:
      additionalProperties: false
      properties:
        entry_id:
          type:
            - string
            - "null"
        name:
          type: string
        player_id:
          type: string
        rating:
          $ref: "#/components/schemas/RatingChange"
        score:
          description: Null where it is not known, and in a walkover.
          format: int64
          type:
            - integer
            - "null"
      required:
        - entry_id
        - player_id
        - name
        - score
      type: object
    SidePool:
      additionalProperties: false
      properties:
        fee:
          format: int64
          type: integer
        name:
          type: string
        prizes:
          description: In the section overall, by place among its members.
          items:
            $ref: "#/components/schemas/Prize"
          type: array
        retention:
          format: int64
          type: integer
      required:
        - name
        - fee
      type: object
    SidePoolChoice:
      additionalProperties: false
      properties:
        names:
          items:
            type: string
          maxItems: 5
          type: array
      required:
        - names
      type: object
    SignIn:
      additionalProperties: false
      properties:
        login:
          description: A nickname or an e-mail address.
          type: string
        password:
          type: string
      required:
        - login
        - password
      type: object
    SignInLink:
      additionalProperties: false
      properties:
        expires_at:
          format: date-time
          type: string
        secret:
          description: The last part of the URL.
          type: string
        url:
          type: string
      required:
        - url
        - secret
        - expires_at
      type: object
    SignUp:
      additionalProperties: false
      properties:
        accept_terms:
          type: boolean
        email:
          examples:
            - anna@example.com
          type: string
        nick:
          examples:
            - Anna
          type: string
        password:
          type: string
      required:
        - nick
        - email
        - password
        - accept_terms
      type: object
    SitOut:
      additionalProperties: false
      properties:
        rounds:
          description: In place of those asked for before. Each scores nothing and costs a life.
          items:
            format: int64
            type: integer
          maxItems: 50
          type: array
      required:
        - rounds
      type: object
    Standing:
      additionalProperties: false
      properties:
        entry_id:
          type: string
        group:
          format: int64
          type:
            - integer
            - "null"
        lives:
          description: Those left, in a swiss-lives.
          format: int64
          type: integer
        losses:
          format: int64
          type: integer
        name:
          type: string
        out:
          description: True once the entry can no longer win.
          type: boolean
        place:
          description: One more than the number of entries strictly ahead.
          format: int64
          type: integer
        player_id:
          type: string
        qualified:
          description: For the playoff.
          type: boolean
        score:
          description: In a Swiss, a round robin or a group. A bye of a Swiss counts.
          format: int64
          type: integer
        tie_breaks:
          description: Those that were needed, in the order applied.
          items:
            $ref: "#/components/schemas/TieBreak"
          type: array
        wins:
          description: Walkovers count; byes do not.
          format: int64
          type: integer
        withdrawn:
          type: boolean
      required:
        - place
        - entry_id
        - player_id
        - name
        - wins
        - losses
        - out
        - withdrawn
        - group
        - score
        - lives
        - qualified
        - tie_breaks
      type: object
    State:
      additionalProperties: false
      properties:
        actions:
          description: All that the caller may do now.
          items:
            $ref: "#/components/schemas/Action"
          type: array
        bank_ms:
          description: What is left of each side's time. Null with no clock.
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        club:
          description: The club's slug.
          type: string
        commitment:
          description: The hash of the secret that the dice come from.
          type: string
        crawford:
          type: boolean
        cube:
          format: int64
          type: integer
        cube_owner_id:
          type:
            - string
            - "null"
        deadline:
          description: When the present wait runs out or, before a tournament's match, next costs a point.
          format: date-time
          type:
            - string
            - "null"
        dice:
          description: Those that wait to be played.
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        doubled:
          description: Whether a double waits for its answer.
          type: boolean
        ending:
          enum:
            - points
            - time
            - conceded
            - abandoned
          type: string
        game:
          description: From 1.
          format: int64
          type: integer
        id:
          type: string
        last_play:
          $ref: "#/components/schemas/LastPlay"
        length:
          format: int64
          type: integer
        level:
          description: That of the computer, where it has the second side.
          format: int64
          type: integer
        names:
          items:
            type: string
          maxItems: 2
          minItems: 2
          type: array
        pace:
          type: string
        pips:
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        player_ids:
          items:
            type:
              - string
              - "null"
          maxItems: 2
          minItems: 2
          type: array
        position:
          description: Each player's checkers by their own numbering, with a / between the players; in Kayles and Kubo, the piles.
          examples:
            - 24:2,13:5,8:3,6:5/24:2,13:5,8:3,6:5
          type: string
        rated:
          type: boolean
        ready:
          items:
            type: boolean
          maxItems: 2
          minItems: 2
          type: array
        rematch_id:
          type:
            - string
            - "null"
        resignation:
          description: An offer that waits for its answer.
          type: string
        rules:
          $ref: "#/components/schemas/Rules"
        score:
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        seeds:
          items:
            type: string
          maxItems: 2
          minItems: 2
          type: array
        seq:
          format: int64
          type: integer
        stake:
          description: For the players and the club's members.
          format: int64
          type: integer
        state:
          enum:
            - sought
            - waiting
            - playing
            - finished
            - void
          type: string
        tournament_id:
          type:
            - string
            - "null"
        turn:
          description: The side that play waits for.
          format: int64
          type:
            - integer
            - "null"
        variant:
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
        winner_id:
          type:
            - string
            - "null"
        yours:
          description: The sides that the caller acts for.
          items:
            type: boolean
          maxItems: 2
          minItems: 2
          type: array
      required:
        - seq
        - actions
        - ready
        - commitment
        - seeds
        - game
        - turn
        - dice
        - cube
        - cube_owner_id
        - doubled
        - crawford
        - last_play
        - bank_ms
        - deadline
        - winner_id
        - rematch_id
        - id
        - club
        - tournament_id
        - variant
        - rules
        - length
        - rated
        - pace
        - state
        - player_ids
        - names
        - yours
        - score
        - position
      type: object
    StatementLine:
      additionalProperties: false
      properties:
        amount:
          format: int64
          type: integer
        balance:
          description: After it.
          format: int64
          type: integer
        change:
          format: int64
          type: integer
        created_at:
          format: date-time
          type: string
        credit:
          $ref: "#/components/schemas/Holder"
        debit:
          $ref: "#/components/schemas/Holder"
        id:
          type: string
        kind:
          description: Fee, rebuy, added, retention, prize, stake, session, settlement or transfer.
          type: string
        note:
          type: string
        reversed:
          type: boolean
        reverses_id:
          type:
            - string
            - "null"
        sheet_id:
          type:
            - string
            - "null"
        side_pool:
          type:
            - string
            - "null"
        tournament_id:
          type:
            - string
            - "null"
      required:
        - change
        - balance
        - id
        - kind
        - debit
        - credit
        - amount
        - tournament_id
        - side_pool
        - sheet_id
        - reverses_id
        - reversed
        - note
        - created_at
      type: object
    Step:
      additionalProperties: false
      properties:
        die:
          format: int64
          type: integer
        from:
          description: A point, 25 for the bar, or 26 for a checker that has not entered.
          format: int64
          type: integer
        hit:
          description: It is not read.
          type: boolean
        to:
          description: A point, or 0 for off. It is not read.
          format: int64
          type: integer
      required:
        - from
        - die
      type: object
    Swap:
      additionalProperties: false
      properties:
        entry_ids:
          description: To move a bye, name its holder.
          items:
            type: string
          maxItems: 2
          minItems: 2
          type: array
      required:
        - entry_ids
      type: object
    Swapped:
      additionalProperties: false
      properties:
        warnings:
          description: Of a rematch or a second bye.
          items:
            type: string
          type: array
      required:
        - warnings
      type: object
    Tap:
      additionalProperties: false
      properties:
        cube:
          description: For a game.
          format: int64
          type: integer
        kind:
          description: For a win or a game.
          enum:
            - oin
            - mars
            - koks
            - drop
          type: string
        side:
          description: Who doubles, answers or wins.
          format: int64
          maximum: 1
          minimum: 0
          type: integer
        type:
          description: A double has been taken. A dropped one is a win of the kind drop. A tie is an automatic double, a game is a whole one with its cube, and finish reports the result.
          enum:
            - double
            - beaver
            - raccoon
            - tie
            - win
            - game
            - undo
            - finish
          type: string
      required:
        - type
      type: object
    Template:
      additionalProperties: false
      properties:
        about:
          type: string
        added:
          format: int64
          type: integer
        capacity:
          format: int64
          type: integer
        check_in:
          type: boolean
        confirm_results:
          type: boolean
        consolation_lengths:
          items:
            format: int64
            type: integer
          type: array
        disabled_tables:
          items:
            format: int64
            type: integer
          type: array
        draw:
          type: string
        fee:
          format: int64
          type: integer
        format:
          type: string
        group_size:
          format: int64
          type: integer
        last_chance:
          type: boolean
        lengths:
          items:
            format: int64
            type: integer
          type: array
        lives:
          format: int64
          type: integer
        manual_calls:
          type: boolean
        manual_close:
          type: boolean
        manual_rounds:
          type: boolean
        match_length:
          format: int64
          type: integer
        max_rating:
          format: int64
          type: integer
        min_rating:
          format: int64
          type: integer
        online:
          type: boolean
        playoff:
          format: int64
          type: integer
        prizes:
          items:
            $ref: "#/components/schemas/Prize"
          type: array
        qualifiers:
          format: int64
          type: integer
        rated:
          type: boolean
        reach:
          format: int64
          type: integer
        rebuy_fee:
          format: int64
          type: integer
        rebuys:
          format: int64
          type: integer
        reserved_tables:
          items:
            format: int64
            type: integer
          type: array
        reset:
          type: boolean
        rest_days:
          format: int64
          type: integer
        retention:
          format: int64
          type: integer
        round_lengths:
          items:
            format: int64
            type: integer
          type: array
        round_mode:
          enum:
            - ready
            - fixed
            - window
          type: string
        round_rule:
          $ref: "#/components/schemas/Rule"
        round_schedule:
          type: string
        round_times:
          items:
            format: date-time
            type: string
          type: array
        rounds:
          format: int64
          type: integer
        rules:
          $ref: "#/components/schemas/Rules"
        side_pools:
          items:
            $ref: "#/components/schemas/SidePool"
          type: array
        tables:
          format: int64
          type: integer
        third_place:
          type: boolean
        tie_breaks:
          items:
            type: string
          type: array
        two_cycles:
          type: boolean
        variant:
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
        window_days:
          format: int64
          type: integer
      required:
        - about
        - variant
        - rules
        - rated
        - format
        - match_length
        - draw
        - check_in
        - lengths
        - consolation_lengths
        - round_lengths
        - third_place
        - reset
        - two_cycles
        - rounds
        - lives
        - playoff
        - group_size
        - qualifiers
        - tie_breaks
        - capacity
        - min_rating
        - max_rating
        - rebuys
        - last_chance
        - tables
        - reserved_tables
        - disabled_tables
        - manual_calls
        - manual_rounds
        - manual_close
        - confirm_results
        - online
        - reach
        - rest_days
        - round_mode
        - round_schedule
        - round_times
        - window_days
        - fee
        - rebuy_fee
        - added
        - retention
        - prizes
        - side_pools
      type: object
    Term:
      additionalProperties: false
      properties:
        opponent_entry_id:
          type:
            - string
            - "null"
        round:
          format: int64
          type: integer
        value:
          format: int64
          type: integer
      required:
        - round
        - opponent_entry_id
        - value
      type: object
    Terms:
      additionalProperties: false
      properties:
        text:
          description: Plain text. Setting it empty brings back the standard terms.
          type: string
      required:
        - text
      type: object
    Tie:
      additionalProperties: false
      properties:
        entry_ids:
          description: By lot.
          items:
            type: string
          type: array
        group:
          format: int64
          type:
            - integer
            - "null"
        places:
          description: How many of them can qualify.
          format: int64
          type: integer
      required:
        - group
        - entry_ids
        - places
      type: object
    TieBreak:
      additionalProperties: false
      properties:
        name:
          type: string
        terms:
          description: The value is their sum. A lot has none.
          items:
            $ref: "#/components/schemas/Term"
          type: array
        value:
          format: int64
          type: integer
      required:
        - name
        - value
        - terms
      type: object
    TieDecision:
      additionalProperties: false
      properties:
        by:
          enum:
            - match
            - lot
          type: string
        group:
          description: Where there are groups.
          format: int64
          type: integer
        length:
          description: "Of a deciding match: the tournament's unless set."
          format: int64
          type: integer
      required:
        - by
      type: object
    Token:
      additionalProperties: false
      properties:
        created_at:
          format: date-time
          type: string
        id:
          type: string
        label:
          type: string
        token:
          description: Given once, when the token is created.
          type: string
      required:
        - id
        - label
        - created_at
      type: object
    Topics:
      additionalProperties: false
      properties:
        topics:
          description: Of pairing, call, arrangement, reminder, announcement and directing.
          items:
            type: string
          type: array
      required:
        - topics
      type: object
    Tournament:
      additionalProperties: false
      properties:
        about:
          type: string
        added:
          format: int64
          type: integer
        capacity:
          format: int64
          type: integer
        check_in:
          type: boolean
        club:
          description: The club's slug.
          type: string
        confirm_results:
          type: boolean
        consolation_lengths:
          items:
            format: int64
            type: integer
          type: array
        disabled_tables:
          items:
            format: int64
            type: integer
          type: array
        division:
          description: From 1, the highest.
          format: int64
          type:
            - integer
            - "null"
        draw:
          type: string
        draws_undone:
          description: Each brought a new seed. The log has the old ones.
          format: int64
          type: integer
        ended_at:
          format: date-time
          type:
            - string
            - "null"
        entries:
          description: Those in the field.
          format: int64
          type: integer
        event_id:
          type:
            - string
            - "null"
        fee:
          format: int64
          type: integer
        format:
          type: string
        group_size:
          format: int64
          type: integer
        id:
          type: string
        last_chance:
          type: boolean
        league_id:
          type:
            - string
            - "null"
        lengths:
          items:
            format: int64
            type: integer
          type: array
        lives:
          format: int64
          type: integer
        manual_calls:
          type: boolean
        manual_close:
          type: boolean
        manual_rounds:
          type: boolean
        match_length:
          format: int64
          type: integer
        max_rating:
          format: int64
          type: integer
        min_rating:
          format: int64
          type: integer
        name:
          type: string
        next_round_at:
          description: The round schedule's next time, while the tournament is running.
          format: date-time
          type:
            - string
            - "null"
        online:
          type: boolean
        playoff:
          format: int64
          type: integer
        prizes:
          items:
            $ref: "#/components/schemas/Prize"
          type: array
        qualifiers:
          format: int64
          type: integer
        rated:
          type: boolean
        reach:
          format: int64
          type: integer
        rebuy_fee:
          format: int64
          type: integer
        rebuys:
          format: int64
          type: integer
        reserved_tables:
          items:
            format: int64
            type: integer
          type: array
        reset:
          type: boolean
        rest_days:
          format: int64
          type: integer
        retention:
          format: int64
          type: integer
        round_lengths:
          items:
            format: int64
            type: integer
          type: array
        round_mode:
          enum:
            - ready
            - fixed
            - window
          type: string
        round_rule:
          $ref: "#/components/schemas/Rule"
        round_schedule:
          type: string
        round_times:
          items:
            format: date-time
            type: string
          type: array
        rounds:
          format: int64
          type: integer
        rules:
          $ref: "#/components/schemas/Rules"
        season:
          description: Of its league, from 1.
          format: int64
          type:
            - integer
            - "null"
        seed:
          description: Null until the draw.
          type:
            - string
            - "null"
        seed_hash:
          description: SHA-256 of the draw's seed, in hexadecimal.
          type: string
        series_id:
          description: Where a series made it.
          type:
            - string
            - "null"
        side_pools:
          items:
            $ref: "#/components/schemas/SidePool"
          type: array
        stalled:
          description: True when starts_at came with check-in on, or too few entries. A director must then start it.
          type: boolean
        started_at:
          format: date-time
          type:
            - string
            - "null"
        starts_at:
          format: date-time
          type:
            - string
            - "null"
        state:
          enum:
            - registration
            - running
            - finished
            - cancelled
          type: string
        tables:
          format: int64
          type: integer
        third_place:
          type: boolean
        tie_breaks:
          items:
            type: string
          type: array
        two_cycles:
          type: boolean
        variant:
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
        waiting:
          description: Those on the waiting list.
          format: int64
          type: integer
        window_days:
          format: int64
          type: integer
        winner_id:
          description: The player in first place, once there is just one.
          type:
            - string
            - "null"
      required:
        - id
        - club
        - name
        - state
        - entries
        - waiting
        - winner_id
        - seed_hash
        - seed
        - draws_undone
        - starts_at
        - stalled
        - started_at
        - ended_at
        - next_round_at
        - event_id
        - series_id
        - league_id
        - season
        - division
        - about
        - variant
        - rules
        - rated
        - format
        - match_length
        - draw
        - check_in
        - lengths
        - consolation_lengths
        - round_lengths
        - third_place
        - reset
        - two_cycles
        - rounds
        - lives
        - playoff
        - group_size
        - qualifiers
        - tie_breaks
        - capacity
        - min_rating
        - max_rating
        - rebuys
        - last_chance
        - tables
        - reserved_tables
        - disabled_tables
        - manual_calls
        - manual_rounds
        - manual_close
        - confirm_results
        - online
        - reach
        - rest_days
        - round_mode
        - round_schedule
        - round_times
        - window_days
        - fee
        - rebuy_fee
        - added
        - retention
        - prizes
        - side_pools
      type: object
    TournamentChange:
      additionalProperties: false
      properties:
        about:
          type: string
        added:
          description: What the club adds to the pot. It may change during play.
          format: int64
          type: integer
        capacity:
          description: Further entries go on a waiting list.
          format: int64
          type: integer
        check_in:
          description: Only those who have checked in are drawn.
          type: boolean
        confirm_results:
          description: A player's report counts only once the opponent confirms it.
          type: boolean
        consolation_lengths:
          description: The same for the consolation or the lower bracket. A last chance has the last of them.
          items:
            format: int64
            type: integer
          type: array
        disabled_tables:
          items:
            format: int64
            type: integer
          type: array
        draw:
          enum:
            - random
            - rating
            - manual
          type: string
        fee:
          description: Charged on entering the field, and refunded to those who leave it before the draw.
          format: int64
          type: integer
        format:
          description: A change brings the format's usual settings, less those given too.
          enum:
            - single-elimination
            - consolation
            - double-elimination
            - round-robin
            - groups
            - swiss
            - swiss-lives
          type: string
        group_size:
          description: "About how many a group holds: 4 unless set."
          format: int64
          type: integer
        last_chance:
          description: A further knockout for the early losers of a consolation.
          type: boolean
        lengths:
          description: Of the main bracket or the playoff, back from its final. The last one repeats. With none, match_length stands.
          items:
            format: int64
            type: integer
          type: array
        lives:
          description: "Of a swiss-lives: 3 unless set."
          format: int64
          type: integer
        manual_calls:
          description: Matches wait to be called.
          type: boolean
        manual_close:
          description: The tournament waits to be closed.
          type: boolean
        manual_rounds:
          description: Each later round of a Swiss, and a playoff, wait for a director.
          type: boolean
        match_length:
          description: "From 1 to 99: 7 unless set."
          examples:
            - 7
          format: int64
          type: integer
        max_rating:
          format: int64
          type: integer
        min_rating:
          description: Checked on entering. A newcomer has the club's starting rating.
          format: int64
          type: integer
        name:
          type: string
        online:
          description: Matches between players with accounts are played on the site, and lateness is penalised automatically.
          type: boolean
        playoff:
          description: How many go on from a Swiss to a knockout, or 0 for none.
          format: int64
          type: integer
        prizes:
          description: Percents that total 100. The section is overall or, in a consolation, main, consolation or last-chance. With none, first place takes all. They may change during play.
          items:
            $ref: "#/components/schemas/Prize"
          type: array
        qualifiers:
          description: "How many go on from each group: 2 unless set."
          format: int64
          type: integer
        rated:
          description: As is usual in the variant unless set.
          type: boolean
        reach:
          description: How many rungs up a ladder a challenge may go.
          format: int64
          type: integer
        rebuy_fee:
          description: The same as the fee unless set otherwise.
          format: int64
          type: integer
        rebuys:
          description: How many each player may have, in a bracket.
          format: int64
          type: integer
        reserved_tables:
          description: These take only matches called to them by number.
          items:
            format: int64
            type: integer
          type: array
        reset:
          description: Whether a double elimination has a second final if the unbeaten entry loses the first. True unless set.
          type: boolean
        rest_days:
          description: How long the same two wait after a challenge.
          format: int64
          type: integer
        retention:
          description: The percent of the income that the club keeps.
          format: int64
          type: integer
        round_lengths:
          description: Of a Swiss, a round robin or groups, on from round 1. The last one repeats.
          items:
            format: int64
            type: integer
          type: array
        round_mode:
          description: Matches start when both are ready, start as their round opens, or have until a deadline.
          enum:
            - ready
            - fixed
            - window
          type: string
        round_rule:
          $ref: "#/components/schemas/Rule"
          description: The same, as a calendar rule.
        round_schedule:
          description: A five-field cron expression in the club's zone. Round 1 opens at the draw. Each time after it opens the next round, and in a window is the deadline of the one before. Empty for none.
          examples:
            - 55 23 * * 0
          type: string
        round_times:
          description: The same, as a list of times. After the last, rounds open as soon as they can.
          items:
            type: string
          maxItems: 300
          type: array
        rounds:
          description: Of a swiss. With 0, one more than a knockout would take. Never more than one less than the field.
          format: int64
          type: integer
        rules:
          $ref: "#/components/schemas/RuleOptions"
          description: "Replaces all the rules: one that is left out becomes the preset's usual. To change one, send back those that you read."
        side_pools:
          description: Up to 5.
          items:
            $ref: "#/components/schemas/SidePool"
          type: array
        starts_at:
          description: When the scheduler makes the draw, in RFC 3339. Without an offset it is the club's time. Empty leaves the start to a director.
          type: string
        tables:
          description: With any, ready matches are called to them by themselves.
          format: int64
          type: integer
        third_place:
          description: Whether the losing semi-finalists of a knockout or a playoff play.
          type: boolean
        tie_breaks:
          description: In order, of buchholz, buchholz-cut-1, sonneborn-berger, head-to-head, played-wins, point-difference and lot. With none, ties stand.
          items:
            type: string
          type: array
        two_cycles:
          description: Whether each pair of a round robin or a group meets twice.
          type: boolean
        variant:
          description: Short unless set. A change brings the variant's usual rules and rated, unless those are given too.
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
        window_days:
          description: "How long a match has where the schedule gives it no deadline: 7 unless set."
          format: int64
          type: integer
      type: object
    TournamentOptions:
      additionalProperties: false
      properties:
        about:
          type: string
        added:
          description: What the club adds to the pot. It may change during play.
          format: int64
          type: integer
        capacity:
          description: Further entries go on a waiting list.
          format: int64
          type: integer
        check_in:
          description: Only those who have checked in are drawn.
          type: boolean
        confirm_results:
          description: A player's report counts only once the opponent confirms it.
          type: boolean
        consolation_lengths:
          description: The same for the consolation or the lower bracket. A last chance has the last of them.
          items:
            format: int64
            type: integer
          type: array
        disabled_tables:
          items:
            format: int64
            type: integer
          type: array
        draw:
          enum:
            - random
            - rating
            - manual
          type: string
        fee:
          description: Charged on entering the field, and refunded to those who leave it before the draw.
          format: int64
          type: integer
        format:
          description: A change brings the format's usual settings, less those given too.
          enum:
            - single-elimination
            - consolation
            - double-elimination
            - round-robin
            - groups
            - swiss
            - swiss-lives
          type: string
        group_size:
          description: "About how many a group holds: 4 unless set."
          format: int64
          type: integer
        last_chance:
          description: A further knockout for the early losers of a consolation.
          type: boolean
        lengths:
          description: Of the main bracket or the playoff, back from its final. The last one repeats. With none, match_length stands.
          items:
            format: int64
            type: integer
          type: array
        lives:
          description: "Of a swiss-lives: 3 unless set."
          format: int64
          type: integer
        manual_calls:
          description: Matches wait to be called.
          type: boolean
        manual_close:
          description: The tournament waits to be closed.
          type: boolean
        manual_rounds:
          description: Each later round of a Swiss, and a playoff, wait for a director.
          type: boolean
        match_length:
          description: "From 1 to 99: 7 unless set."
          examples:
            - 7
          format: int64
          type: integer
        max_rating:
          format: int64
          type: integer
        min_rating:
          description: Checked on entering. A newcomer has the club's starting rating.
          format: int64
          type: integer
        online:
          description: Matches between players with accounts are played on the site, and lateness is penalised automatically.
          type: boolean
        playoff:
          description: How many go on from a Swiss to a knockout, or 0 for none.
          format: int64
          type: integer
        prizes:
          description: Percents that total 100. The section is overall or, in a consolation, main, consolation or last-chance. With none, first place takes all. They may change during play.
          items:
            $ref: "#/components/schemas/Prize"
          type: array
        qualifiers:
          description: "How many go on from each group: 2 unless set."
          format: int64
          type: integer
        rated:
          description: As is usual in the variant unless set.
          type: boolean
        reach:
          description: How many rungs up a ladder a challenge may go.
          format: int64
          type: integer
        rebuy_fee:
          description: The same as the fee unless set otherwise.
          format: int64
          type: integer
        rebuys:
          description: How many each player may have, in a bracket.
          format: int64
          type: integer
        reserved_tables:
          description: These take only matches called to them by number.
          items:
            format: int64
            type: integer
          type: array
        reset:
          description: Whether a double elimination has a second final if the unbeaten entry loses the first. True unless set.
          type: boolean
        rest_days:
          description: How long the same two wait after a challenge.
          format: int64
          type: integer
        retention:
          description: The percent of the income that the club keeps.
          format: int64
          type: integer
        round_lengths:
          description: Of a Swiss, a round robin or groups, on from round 1. The last one repeats.
          items:
            format: int64
            type: integer
          type: array
        round_mode:
          description: Matches start when both are ready, start as their round opens, or have until a deadline.
          enum:
            - ready
            - fixed
            - window
          type: string
        round_rule:
          $ref: "#/components/schemas/Rule"
          description: The same, as a calendar rule.
        round_schedule:
          description: A five-field cron expression in the club's zone. Round 1 opens at the draw. Each time after it opens the next round, and in a window is the deadline of the one before. Empty for none.
          examples:
            - 55 23 * * 0
          type: string
        round_times:
          description: The same, as a list of times. After the last, rounds open as soon as they can.
          items:
            type: string
          maxItems: 300
          type: array
        rounds:
          description: Of a swiss. With 0, one more than a knockout would take. Never more than one less than the field.
          format: int64
          type: integer
        rules:
          $ref: "#/components/schemas/RuleOptions"
          description: "Replaces all the rules: one that is left out becomes the preset's usual. To change one, send back those that you read."
        side_pools:
          description: Up to 5.
          items:
            $ref: "#/components/schemas/SidePool"
          type: array
        starts_at:
          description: When the scheduler makes the draw, in RFC 3339. Without an offset it is the club's time. Empty leaves the start to a director.
          type: string
        tables:
          description: With any, ready matches are called to them by themselves.
          format: int64
          type: integer
        third_place:
          description: Whether the losing semi-finalists of a knockout or a playoff play.
          type: boolean
        tie_breaks:
          description: In order, of buchholz, buchholz-cut-1, sonneborn-berger, head-to-head, played-wins, point-difference and lot. With none, ties stand.
          items:
            type: string
          type: array
        two_cycles:
          description: Whether each pair of a round robin or a group meets twice.
          type: boolean
        variant:
          description: Short unless set. A change brings the variant's usual rules and rated, unless those are given too.
          enum:
            - short
            - long
            - caucasian
            - american
            - dutch
            - acey-deucey
            - kayles
            - kubo
          type: string
        window_days:
          description: "How long a match has where the schedule gives it no deadline: 7 unless set."
          format: int64
          type: integer
      type: object
    Unsubscription:
      additionalProperties: false
      properties:
        key:
          description: The last part of the link in a mail.
          type: string
        topic:
          description: All unless set.
          type: string
      required:
        - key
      type: object
    Verdict:
      additionalProperties: false
      properties:
        cube:
          $ref: "#/components/schemas/CubeVerdict"
          description: A cube action or, before a play, a close decision not to double.
        game:
          description: From 1.
          format: int64
          type: integer
        luck:
          description: What the throw was worth above the average of all throws.
          format: double
          type: number
        move:
          description: The turn's place in its game, from 1.
          format: int64
          type: integer
        outlook:
          $ref: "#/components/schemas/Outlook"
          description: After the turn, for the left column.
        play:
          $ref: "#/components/schemas/PlayVerdict"
          description: A play that had a choice.
        side:
          description: 0 for the left column, 1 for the right.
          format: int64
          type: integer
      required:
        - game
        - move
        - side
        - luck
      type: object
    Verification:
      additionalProperties: false
      properties:
        secret:
          description: The last part of the link.
          type: string
      required:
        - secret
      type: object
    Versus:
      additionalProperties: false
      properties:
        chance:
          description: Of winning, from 0 to 1.
          format: double
          type: number
        change:
          description: What their matches did to the player's rating.
          format: double
          type: number
        if_lost:
          format: double
          type: number
        if_won:
          description: The change in the player's rating.
          format: double
          type: number
        last_played_at:
          format: date-time
          type:
            - string
            - "null"
        length:
          format: int64
          type: integer
        losses:
          format: int64
          type: integer
        name:
          type: string
        opponent_id:
          type: string
        opponent_rating:
          format: double
          type: number
        rating:
          format: double
          type: number
        wins:
          format: int64
          type: integer
      required:
        - rating
        - opponent_rating
        - length
        - chance
        - if_won
        - if_lost
        - opponent_id
        - name
        - wins
        - losses
        - change
        - last_played_at
      type: object
    Webhook:
      additionalProperties: false
      properties:
        active:
          description: An answer of 410 switches it off.
          type: boolean
        failure:
          description: Why the last try failed, if it did.
          type:
            - string
            - "null"
        id:
          type: string
        language:
          type: string
        secret:
          description: For checking signatures, as Standard Webhooks has it.
          type: string
        topics:
          items:
            type: string
          type: array
        tried_at:
          format: date-time
          type:
            - string
            - "null"
        url:
          type: string
      required:
        - id
        - url
        - secret
        - language
        - topics
        - active
        - tried_at
        - failure
      type: object
    WebhookSettings:
      additionalProperties: false
      properties:
        active:
          type: boolean
        language:
          description: "Of each post's text: that of Accept-Language unless set."
          enum:
            - en
            - ru
          type: string
        topics:
          description: All unless set.
          items:
            type: string
          type: array
        url:
          examples:
            - https://example.org/zary
          type: string
      type: object
    Who:
      additionalProperties: false
      properties:
        name:
          description: "For directors: the roster's player of that name, or a new one."
          type: string
        player_id:
          description: For directors.
          type: string
      type: object
    Work:
      additionalProperties: false
      properties:
        channels:
          additionalProperties:
            type: boolean
          description: Which are set up.
          type: object
        jobs:
          additionalProperties:
            format: int64
            type: integer
          description: How many are in each state.
          type: object
      required:
        - jobs
        - channels
      type: object
  securitySchemes:
    bearer:
      scheme: bearer
      type: http
info:
  description: |-
    Tournaments, results and ratings of nardy clubs.

    Reading needs no token, except in a private club. For the rest, make a token on your account page and send it as `Authorization: Bearer TOKEN`.
    Errors are RFC 9457 problems, in the language of `Accept-Language`. Ids and cursors are opaque.
    Answers may gain fields and values in later releases, and never lose them.
  title: zary
  version: "1"
openapi: 3.1.0
paths:
  /accounts:
    get:
      description: For site administrators.
      operationId: list-accounts
      parameters:
        - description: A part of the name.
          explode: false
          in: query
          name: q
          schema:
            description: A part of the name.
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListAccount"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Find accounts
      tags:
        - Site
    post:
      operationId: sign-up
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SignUp"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Session"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Sign up
      tags:
        - Accounts
  /accounts/{id}:
    delete:
      description: For site administrators. It cannot be undone.
      operationId: delete-account
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Delete somebody's account
      tags:
        - Merging and deleting
  /accounts/{id}/admin:
    delete:
      description: For site administrators. The last one stays.
      operationId: revoke-admin
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Take a site administrator's powers away
      tags:
        - Site
    put:
      description: For site administrators.
      operationId: grant-admin
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Make an account a site administrator
      tags:
        - Site
  /accounts/{id}/links:
    post:
      description: For site administrators.
      operationId: issue-link
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignInLink"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Issue a one-time link to reset a password
      tags:
        - Site
  /announcements/{id}:
    delete:
      description: For the club's directors.
      operationId: delete-announcement
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Delete an announcement
      tags:
        - Events and calendars
  /clubs:
    get:
      operationId: list-clubs
      parameters:
        - description: A part of the name.
          explode: false
          in: query
          name: q
          schema:
            description: A part of the name.
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListClub"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Find clubs
      tags:
        - Clubs
    post:
      description: You become its owner.
      operationId: create-club
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewClub"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Club"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Create a club
      tags:
        - Clubs
  /clubs/{slug}:
    delete:
      description: For the club's owners. It cannot be undone.
      operationId: delete-club
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: The slug again.
          explode: false
          in: query
          name: confirm
          schema:
            description: The slug again.
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Delete a club and all that is in it
      tags:
        - Merging and deleting
    get:
      operationId: get-club
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Club"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A club
      tags:
        - Clubs
    patch:
      description: For the club's owners. A change to the formula rates every match again.
      operationId: change-club
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ClubChange"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Club"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Change a club's settings
      tags:
        - Clubs
  /clubs/{slug}/admission:
    get:
      operationId: get-admission
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Admission"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: How far you have got with a club
      tags:
        - Joining and claiming
  /clubs/{slug}/announcements:
    get:
      operationId: list-announcements
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: event_id
          schema:
            type: string
        - explode: false
          in: query
          name: tournament_id
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListAnnouncement"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A club's announcements, the newest first
      tags:
        - Events and calendars
    post:
      description: For the club's directors.
      operationId: announce
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewAnnouncement"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Announcement"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Make an announcement
      tags:
        - Events and calendars
  /clubs/{slug}/applications:
    get:
      description: For the club's directors.
      operationId: list-applications
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListApplication"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Those who wait, the oldest first
      tags:
        - Joining and claiming
    post:
      description: An open club lets you in at once. A claim waits for a director, unless you are one.
      operationId: apply
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayerChoice"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Admission"
          description: Nothing new was stored
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Admission"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Ask to join, or claim a player
      tags:
        - Joining and claiming
  /clubs/{slug}/applications/{account_id}:
    delete:
      operationId: decline
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - in: path
          name: account_id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Decline an application, or take your own back
      tags:
        - Joining and claiming
  /clubs/{slug}/applications/{account_id}/approve:
    post:
      description: For the club's directors. A claim merges the account's own row into the player, which can be undone.
      operationId: approve
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - in: path
          name: account_id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Approve an application
      tags:
        - Joining and claiming
  /clubs/{slug}/balances:
    get:
      description: For the club's members. A player with no posting is left out.
      operationId: list-balances
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListBalance"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Players' balances, the largest first
      tags:
        - Stakes and the ledger
  /clubs/{slug}/calendar.ics:
    get:
      operationId: get-club-calendar
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            text/calendar:
              schema:
                type: string
          description: iCalendar
          headers:
            Cache-Control:
              schema:
                type: string
            Content-Type:
              schema:
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A club's events as iCalendar
      tags:
        - Events and calendars
  /clubs/{slug}/changes:
    get:
      description: "Server-sent events named change, with no data: read again when one comes. The first comes at once."
      operationId: follow-club
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            text/event-stream:
              schema:
                type: string
          description: An endless stream
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Follow a club
      tags:
        - Live changes
  /clubs/{slug}/claimable-players:
    get:
      operationId: list-claimable
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: A name to go by, in place of your nickname.
          explode: false
          in: query
          name: q
          schema:
            description: A name to go by, in place of your nickname.
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListPlayer"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Up to ten players without an account who may be you
      tags:
        - Joining and claiming
  /clubs/{slug}/events:
    get:
      operationId: list-events
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: Now unless set.
          explode: false
          in: query
          name: from
          schema:
            description: Now unless set.
            type: string
        - description: Events start before it.
          explode: false
          in: query
          name: to
          schema:
            description: Events start before it.
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListEvent"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A club's events, in order
      tags:
        - Events and calendars
    post:
      description: For the club's directors. A tournament joins it by its event_id.
      operationId: create-event
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewEvent"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Event"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Create an event
      tags:
        - Events and calendars
  /clubs/{slug}/exports/{table}:
    get:
      description: For the club's directors. Headers are in the language of Accept-Language, and so is the dialect of CSV. Several tables as CSV come in a ZIP.
      operationId: export-club
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - in: path
          name: table
          required: true
          schema:
            enum:
              - all
              - results
              - ratings
              - openings
              - players
              - members
              - tournaments
              - entries
              - events
              - rsvps
              - leagues
              - announcements
              - sessions
              - balances
              - postings
            type: string
        - description: Only this game's results and ratings.
          explode: false
          in: query
          name: variant
          schema:
            description: Only this game's results and ratings.
            enum:
              - short
              - long
              - caucasian
              - american
              - dutch
              - acey-deucey
              - kayles
              - kubo
            type: string
        - description: The first day of the results, such as 2026-03-27.
          explode: false
          in: query
          name: from
          schema:
            description: The first day of the results, such as 2026-03-27.
            type: string
        - description: The last day of the results, and the day of the ratings.
          explode: false
          in: query
          name: to
          schema:
            description: The last day of the results, and the day of the ratings.
            type: string
        - explode: false
          in: query
          name: format
          schema:
            default: csv
            enum:
              - csv
              - xlsx
            type: string
      responses:
        "200":
          content:
            "*/*":
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
          description: A CSV, XLSX or ZIP file
          headers:
            Content-Disposition:
              schema:
                type: string
            Content-Type:
              schema:
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Export a club's table, or all
      tags:
        - Exports
  /clubs/{slug}/imports:
    get:
      description: For the club's directors.
      operationId: list-imports
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListImport"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: A club's imports, the newest first
      tags:
        - Imports
  /clubs/{slug}/imports/entries:
    post:
      description: For the club's directors. The body is XLSX or a text table, of up to 64 MiB. It is stored whole or not at all, and unknown names become players. A row has a name. The tournament must still take entries.
      operationId: import-entries
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: tournament_id
          required: true
          schema:
            type: string
        - description: The sheet to read, where a workbook has several.
          explode: false
          in: query
          name: sheet
          schema:
            description: The sheet to read, where a workbook has several.
            type: string
        - description: Store nothing, and answer 200 with what would be stored and every bad row.
          explode: false
          in: query
          name: preview
          schema:
            description: Store nothing, and answer 200 with what would be stored and every bad row.
            type: boolean
        - description: Store the good rows, where bad ones would refuse the table.
          explode: false
          in: query
          name: skip_bad_rows
          schema:
            description: Store the good rows, where bad ones would refuse the table.
            type: boolean
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportReport"
          description: Nothing new was stored
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportReport"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Import an entry list
      tags:
        - Imports
  /clubs/{slug}/imports/players:
    post:
      description: For the club's directors. The body is XLSX or a text table, of up to 64 MiB. It is stored whole or not at all, and unknown names become players. A row has a name.
      operationId: import-players
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: The sheet to read, where a workbook has several.
          explode: false
          in: query
          name: sheet
          schema:
            description: The sheet to read, where a workbook has several.
            type: string
        - description: Store nothing, and answer 200 with what would be stored and every bad row.
          explode: false
          in: query
          name: preview
          schema:
            description: Store nothing, and answer 200 with what would be stored and every bad row.
            type: boolean
        - description: Store the good rows, where bad ones would refuse the table.
          explode: false
          in: query
          name: skip_bad_rows
          schema:
            description: Store the good rows, where bad ones would refuse the table.
            type: boolean
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportReport"
          description: Nothing new was stored
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportReport"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Import a roster
      tags:
        - Imports
  /clubs/{slug}/imports/ratings:
    post:
      description: For the club's directors. The body is XLSX or a text table, of up to 64 MiB. It is stored whole or not at all, and unknown names become players. A row has a name and a rating, and may have experience, wins and losses. Stored matches are rated on top of them.
      operationId: import-ratings
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: variant
          schema:
            default: short
            enum:
              - short
              - long
              - caucasian
              - american
              - dutch
              - acey-deucey
              - kayles
              - kubo
            type: string
        - description: The sheet to read, where a workbook has several.
          explode: false
          in: query
          name: sheet
          schema:
            description: The sheet to read, where a workbook has several.
            type: string
        - description: Store nothing, and answer 200 with what would be stored and every bad row.
          explode: false
          in: query
          name: preview
          schema:
            description: Store nothing, and answer 200 with what would be stored and every bad row.
            type: boolean
        - description: Store the good rows, where bad ones would refuse the table.
          explode: false
          in: query
          name: skip_bad_rows
          schema:
            description: Store the good rows, where bad ones would refuse the table.
            type: boolean
        - description: How to read the date of a last match.
          explode: false
          in: query
          name: date_order
          schema:
            description: How to read the date of a last match.
            enum:
              - dmy
              - mdy
              - ymd
              - swapped
            type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportReport"
          description: Nothing new was stored
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportReport"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Import opening ratings
      tags:
        - Imports
  /clubs/{slug}/imports/results:
    post:
      description: For the club's directors. The body is XLSX or a text table, of up to 64 MiB. It is stored whole or not at all, and unknown names become players. A row has a date, and a winner, a loser and a length, or two players and their scores. The same table again is 409.
      operationId: import-results
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: variant
          schema:
            default: short
            enum:
              - short
              - long
              - caucasian
              - american
              - dutch
              - acey-deucey
              - kayles
              - kubo
            type: string
        - description: The sheet to read, where a workbook has several.
          explode: false
          in: query
          name: sheet
          schema:
            description: The sheet to read, where a workbook has several.
            type: string
        - description: Store nothing, and answer 200 with what would be stored and every bad row.
          explode: false
          in: query
          name: preview
          schema:
            description: Store nothing, and answer 200 with what would be stored and every bad row.
            type: boolean
        - description: Store the good rows, where bad ones would refuse the table.
          explode: false
          in: query
          name: skip_bad_rows
          schema:
            description: Store the good rows, where bad ones would refuse the table.
            type: boolean
        - description: How to read 03/04/26, where the table does not show it.
          explode: false
          in: query
          name: date_order
          schema:
            description: How to read 03/04/26, where the table does not show it.
            enum:
              - dmy
              - mdy
              - ymd
              - swapped
            type: string
        - description: The length of the matches for which the table gives none.
          explode: false
          in: query
          name: length
          schema:
            description: The length of the matches for which the table gives none.
            format: int64
            type: integer
        - description: Let an empty date mean the one above it.
          explode: false
          in: query
          name: repeat_dates
          schema:
            description: Let an empty date mean the one above it.
            type: boolean
        - description: Leave out the rows that look like stored results.
          explode: false
          in: query
          name: skip_overlap
          schema:
            description: Leave out the rows that look like stored results.
            type: boolean
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportReport"
          description: Nothing new was stored
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportReport"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Import results
      tags:
        - Imports
  /clubs/{slug}/invitations:
    get:
      description: For the club's directors.
      operationId: list-invitations
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListInvitation"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: The links that still work
      tags:
        - Joining and claiming
    post:
      description: For the club's directors. It works for 30 days.
      operationId: invite
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayerChoice"
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Invitation"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Make a link that admits to the club
      tags:
        - Joining and claiming
  /clubs/{slug}/invitations/{id}:
    delete:
      description: For the club's directors.
      operationId: revoke-invitation
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Stop a link from working
      tags:
        - Joining and claiming
  /clubs/{slug}/ladders:
    get:
      operationId: list-ladders
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListTournament"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A club's ladders
      tags:
        - Ladders
    post:
      description: "For the club's directors. It is a running tournament of the format ladder: anybody joins and leaves through its entries, its standings are the rungs, and its matches are the challenges."
      operationId: create-ladder
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewLadder"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Create a ladder
      tags:
        - Ladders
  /clubs/{slug}/leaderboard:
    get:
      description: Everyone with a rated match or an opening rating in the variant, the best first.
      operationId: get-leaderboard
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: variant
          schema:
            default: short
            enum:
              - short
              - long
              - caucasian
              - american
              - dutch
              - acey-deucey
              - kayles
              - kubo
            type: string
        - description: A part of the name. Those who have it keep their ranks.
          explode: false
          in: query
          name: q
          schema:
            description: A part of the name. Those who have it keep their ranks.
            type: string
        - description: "A date, such as 2026-03-27: the list at its end."
          explode: false
          in: query
          name: as_of
          schema:
            description: "A date, such as 2026-03-27: the list at its end."
            type: string
        - description: Leave out those who have not played for a year.
          explode: false
          in: query
          name: active
          schema:
            description: Leave out those who have not played for a year.
            type: boolean
        - description: Leave out provisional ratings.
          explode: false
          in: query
          name: established
          schema:
            description: Leave out provisional ratings.
            type: boolean
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListRating"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A club's leaderboard
      tags:
        - Ratings
  /clubs/{slug}/leagues:
    get:
      operationId: list-leagues
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListLeague"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A club's leagues
      tags:
        - Leagues
    post:
      description: For the club's directors.
      operationId: create-league
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewLeague"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/League"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Create a league
      tags:
        - Leagues
  /clubs/{slug}/ledger:
    get:
      description: For the club's members.
      operationId: get-ledger
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Books"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: The ledger's totals, and how to settle up
      tags:
        - Stakes and the ledger
  /clubs/{slug}/matches:
    get:
      operationId: list-club-matches
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: variant
          schema:
            enum:
              - short
              - long
              - caucasian
              - american
              - dutch
              - acey-deucey
              - kayles
              - kubo
            type: string
        - explode: false
          in: query
          name: player_id
          schema:
            type: string
        - description: "With player_id: their matches with each other."
          explode: false
          in: query
          name: opponent_id
          schema:
            description: "With player_id: their matches with each other."
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListMatch"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A club's results, the newest first
      tags:
        - Matches
    post:
      description: A scorekeeper's counts at once. A member may enter their own, which counts once the opponent confirms.
      operationId: record-friendly
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: Any text unique to this request. The same request with the same key is stored once.
          in: header
          name: Idempotency-Key
          schema:
            description: Any text unique to this request. The same request with the same key is stored once.
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Friendly"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
          description: Nothing new was stored
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Enter a friendly
      tags:
        - Matches
  /clubs/{slug}/members:
    get:
      description: For its members.
      operationId: list-members
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListMember"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: A club's members and their roles
      tags:
        - Clubs
    post:
      description: Answers with your row of its roster. Joining again changes nothing.
      operationId: join-club
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
          description: Nothing new was stored
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Join an open club
      tags:
        - Joining and claiming
  /clubs/{slug}/members/{account_id}:
    delete:
      description: The roster keeps the player and their results.
      operationId: remove-member
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - in: path
          name: account_id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Leave a club, or remove a member
      tags:
        - Clubs
    put:
      description: For the club's owners.
      operationId: set-role
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - in: path
          name: account_id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RoleChange"
        required: true
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Change a member's role
      tags:
        - Clubs
  /clubs/{slug}/merges:
    get:
      description: For the club's directors.
      operationId: list-merges
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListMerge"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: A club's merges and approved claims, the newest first
      tags:
        - Merging and deleting
  /clubs/{slug}/money-sessions:
    get:
      description: For the club's members.
      operationId: list-money-sessions
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListSheet"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: The money sessions that count
      tags:
        - Score sheets and confirmation
    post:
      description: A scorekeeper's counts at once. A member may enter their own, which counts once the opponent confirms.
      operationId: record-money-session
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: Any text unique to this request. The same request with the same key is stored once.
          in: header
          name: Idempotency-Key
          schema:
            description: Any text unique to this request. The same request with the same key is stored once.
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MoneySession"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sheet"
          description: Nothing new was stored
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sheet"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Enter a money session
      tags:
        - Score sheets and confirmation
  /clubs/{slug}/overdue:
    get:
      description: For the club's directors.
      operationId: list-overdue
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListOverdueMatch"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Matches past their deadlines, with who proposed what
      tags:
        - Deadlines and times
  /clubs/{slug}/players:
    get:
      operationId: list-players
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: A part of the name.
          explode: false
          in: query
          name: q
          schema:
            description: A part of the name.
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListPlayer"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A club's roster
      tags:
        - Players
    post:
      description: For the club's directors.
      operationId: add-player
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayerName"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Add a player, who needs no account
      tags:
        - Players
  /clubs/{slug}/postings:
    get:
      description: For the club's members.
      operationId: list-postings
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListPosting"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: A club's postings, the newest first
      tags:
        - Stakes and the ledger
    post:
      description: For the club's directors. A fee paid at the desk is a settlement from the player to the club.
      operationId: record-payment
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: Any text unique to this request. The same request with the same key is stored once.
          in: header
          name: Idempotency-Key
          schema:
            description: Any text unique to this request. The same request with the same key is stored once.
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Payment"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Posting"
          description: Nothing new was stored
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Posting"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Record a settlement or a transfer
      tags:
        - Stakes and the ledger
  /clubs/{slug}/rulings:
    post:
      description: For the club's directors. All are applied, or none.
      operationId: rule-on-matches
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Rulings"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListMatch"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Extend and forfeit matches in bulk
      tags:
        - Deadlines and times
  /clubs/{slug}/schedule-previews:
    post:
      description: It stores nothing.
      operationId: preview-schedule
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SeriesTimes"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SchedulePreview"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: A schedule in words, with its next dates
      tags:
        - Series
  /clubs/{slug}/seasons:
    get:
      operationId: list-seasons
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListSeason"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A club's seasons of points
      tags:
        - Season points
    post:
      description: For the club's directors.
      operationId: create-season
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SeasonSettings"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Season"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Create a season of points
      tags:
        - Season points
  /clubs/{slug}/series:
    get:
      operationId: list-series
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListSeries"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A club's series
      tags:
        - Series
    post:
      description: For the club's directors.
      operationId: create-series
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewSeries"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Series"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Create a series
      tags:
        - Series
  /clubs/{slug}/sheets:
    get:
      description: For the club's members.
      operationId: list-open-sheets
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListSheet"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Friendlies and money sessions being played
      tags:
        - Score sheets and confirmation
    post:
      description: For either player, and the club's scorekeepers and directors. A tournament's match has a sheet already.
      operationId: open-sheet
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: Any text unique to this request. The same request with the same key is stored once.
          in: header
          name: Idempotency-Key
          schema:
            description: Any text unique to this request. The same request with the same key is stored once.
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewSheet"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sheet"
          description: Nothing new was stored
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sheet"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Begin a friendly or a money session
      tags:
        - Score sheets and confirmation
  /clubs/{slug}/tournaments:
    get:
      description: Running ones, then those to come, then the past. Ladders are listed apart.
      operationId: list-tournaments
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: state
          schema:
            enum:
              - registration
              - running
              - finished
              - cancelled
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListTournament"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A club's tournaments
      tags:
        - Tournaments
    post:
      description: For the club's directors.
      operationId: create-tournament
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewTournament"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Create a tournament
      tags:
        - Tournaments
  /clubs/{slug}/unsettled:
    get:
      description: For the club's directors.
      operationId: list-unsettled
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListSheet"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Disputes, then reports that do not count yet
      tags:
        - Score sheets and confirmation
  /clubs/{slug}/webhooks:
    get:
      description: For the club's owners.
      operationId: list-webhooks
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListWebhook"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: A club's webhooks
      tags:
        - Notices
    post:
      description: For the club's owners.
      operationId: add-webhook
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookSettings"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Add a webhook
      tags:
        - Notices
  /events/{id}:
    get:
      operationId: get-event
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Event"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: An event
      tags:
        - Events and calendars
    patch:
      description: For the club's directors.
      operationId: change-event
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EventChange"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Event"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Change or move an event
      tags:
        - Events and calendars
  /events/{id}/cancel:
    post:
      description: For the club's directors. It is 409 once one of them has been drawn.
      operationId: cancel-event
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Event"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Call an event off, with its tournaments
      tags:
        - Events and calendars
  /events/{id}/restore:
    post:
      description: For the club's directors.
      operationId: restore-event
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Event"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Take a cancelling back
      tags:
        - Events and calendars
  /events/{id}/rsvp:
    put:
      description: It also makes you a member of the club.
      operationId: rsvp
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewRSVP"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Event"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Say whether you are coming
      tags:
        - Events and calendars
  /events/{id}/rsvps:
    get:
      operationId: list-rsvps
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListRSVP"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Who is coming
      tags:
        - Events and calendars
  /feeds/{key}/calendar.ics:
    get:
      description: For whoever holds the link.
      operationId: get-personal-calendar
      parameters:
        - in: path
          name: key
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            text/calendar:
              schema:
                type: string
          description: iCalendar
          headers:
            Cache-Control:
              schema:
                type: string
            Content-Type:
              schema:
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: One person's events and matches as iCalendar
      tags:
        - Events and calendars
  /imports/{id}:
    delete:
      description: For the club's directors. The players that it made go too, unless they have an account or anything else by now.
      operationId: undo-import
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Undo an import
      tags:
        - Imports
  /invitations/{secret}:
    get:
      operationId: get-invitation
      parameters:
        - in: path
          name: secret
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Invitation"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: What a link invites to
      tags:
        - Joining and claiming
  /invitations/{secret}/accept:
    post:
      operationId: accept-invitation
      parameters:
        - in: path
          name: secret
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Admission"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Accept an invitation
      tags:
        - Joining and claiming
  /jobs:
    get:
      description: For site administrators.
      operationId: list-jobs
      parameters:
        - explode: false
          in: query
          name: state
          schema:
            default: failed
            enum:
              - failed
              - running
              - due
              - planned
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListJob"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: The jobs in one state
      tags:
        - Timed work
  /jobs/{kind}/{subject_id}:
    delete:
      description: For site administrators.
      operationId: discard-job
      parameters:
        - in: path
          name: kind
          required: true
          schema:
            type: string
        - in: path
          name: subject_id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Give up sending a message
      tags:
        - Timed work
  /jobs/{kind}/{subject_id}/retry:
    post:
      description: For site administrators.
      operationId: retry-job
      parameters:
        - in: path
          name: kind
          required: true
          schema:
            type: string
        - in: path
          name: subject_id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Try a failed job now
      tags:
        - Timed work
  /leagues/{id}:
    get:
      operationId: get-league
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/League"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A league
      tags:
        - Leagues
    patch:
      description: For the club's directors.
      operationId: change-league
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LeagueChange"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/League"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Change a league from its next season
      tags:
        - Leagues
  /leagues/{id}/divisions:
    get:
      operationId: list-divisions
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: The latest unless set.
          explode: false
          in: query
          name: season
          schema:
            description: The latest unless set.
            format: int64
            type: integer
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListDivision"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A season's divisions with their tables, the highest first
      tags:
        - Leagues
  /leagues/{id}/players:
    get:
      operationId: list-league-players
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListLeaguePlayer"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Who plays in the next season, and where
      tags:
        - Leagues
    post:
      description: Joining yourself also makes you a member of the club.
      operationId: join-league
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Who"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeaguePlayer"
          description: Nothing new was stored
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeaguePlayer"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Join from the next season
      tags:
        - Leagues
  /leagues/{id}/players/{player_id}:
    delete:
      description: For the player and the club's directors.
      operationId: leave-league
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: player_id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Leave after this season
      tags:
        - Leagues
  /leagues/{id}/seasons/{season}:
    put:
      description: For the club's directors. Asking again changes nothing.
      operationId: start-league-season
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: season
          required: true
          schema:
            format: int64
            type: integer
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/League"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Start the next season now
      tags:
        - Leagues
  /lessons:
    get:
      operationId: list-lessons
      parameters:
        - description: Overrides Accept-Language.
          explode: false
          in: query
          name: language
          schema:
            description: Overrides Accept-Language.
            enum:
              - en
              - ru
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListLessonSummary"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: The lessons, in the order of reading
      tags:
        - Lessons
  /lessons/{slug}:
    get:
      operationId: get-lesson
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            type: string
        - description: Overrides Accept-Language.
          explode: false
          in: query
          name: language
          schema:
            description: Overrides Accept-Language.
            enum:
              - en
              - ru
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Lesson"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A lesson, with its diagrams and exercises
      tags:
        - Lessons
  /live-matches:
    get:
      operationId: list-live-matches
      parameters:
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListOnlineMatch"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: The matches that are being played online
      tags:
        - The lobby
  /matches/{id}:
    get:
      operationId: get-match
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A match
      tags:
        - Matches
  /matches/{id}/actions:
    post:
      description: For its players. A stale seq is 409, and changes nothing. A guest sends a random key of their own, of at least 20 characters, as Zary-Guest.
      operationId: act
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewAction"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/State"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Act in an online match
      tags:
        - Online play
  /matches/{id}/call:
    delete:
      description: For the club's scorekeepers and directors. The match then waits for a call by hand.
      operationId: take-back-call
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Take a call back
      tags:
        - Directing
    post:
      description: For the club's scorekeepers and directors.
      operationId: call-match
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Call"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Start a match, or move it to another table
      tags:
        - Directing
  /matches/{id}/challenge:
    delete:
      description: For the challenger until it is accepted, and for the club's directors until it has a result.
      operationId: withdraw-challenge
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Withdraw a challenge
      tags:
        - Ladders
  /matches/{id}/challenge/accept:
    post:
      description: For the defender and the club's scorekeepers. Offering or agreeing a time does so too. One that has no answer by its deadline is a walkover.
      operationId: accept-challenge
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Accept a challenge
      tags:
        - Ladders
  /matches/{id}/challenge/decline:
    post:
      description: For the defender and the club's scorekeepers. It is a walkover.
      operationId: decline-challenge
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Decline a challenge
      tags:
        - Ladders
  /matches/{id}/dice:
    get:
      operationId: get-dice
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Record"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: The record by which to check an online match's dice
      tags:
        - Online play
  /matches/{id}/hint:
    get:
      description: Only for its own opponent. The answer can be posted as an action. A guest sends a random key of their own, of at least 20 characters, as Zary-Guest.
      operationId: get-hint
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewAction"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: What the computer would do in your place
      tags:
        - Online play
  /matches/{id}/lateness:
    delete:
      description: For the club's directors.
      operationId: waive-penalty
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Waive the penalty
      tags:
        - Directing
    put:
      description: For the club's directors. The opponent gets a point for each full 5 minutes, and a walkover once those pass half the length.
      operationId: penalise
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Lateness"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Apply the penalty for lateness
      tags:
        - Directing
  /matches/{id}/online:
    delete:
      description: For scorekeepers and directors.
      operationId: go-offline
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Move a tournament's match to a real board
      tags:
        - Online play
    put:
      description: For either player, and the club's scorekeepers and directors. In an online tournament that is so already.
      operationId: go-online
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/State"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Offer a tournament's match to be played online
      tags:
        - Online play
  /matches/{id}/proposals:
    get:
      description: For its players and the club's scorekeepers.
      operationId: list-proposals
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListProposal"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: The times offered for a match
      tags:
        - Deadlines and times
    post:
      description: For the players of a match in a deadline window. A time that the opponent has offered is agreed.
      operationId: propose-time
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewProposal"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Proposal"
          description: Nothing new was stored
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Proposal"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Offer a time
      tags:
        - Deadlines and times
  /matches/{id}/proposals/{proposal_id}:
    delete:
      description: For whoever made it and the club's scorekeepers, until it is accepted.
      operationId: retract-time
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: proposal_id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Take an offer back
      tags:
        - Deadlines and times
  /matches/{id}/proposals/{proposal_id}/accept:
    post:
      description: For the opponent and the club's scorekeepers. Lateness counts from it.
      operationId: accept-time
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: proposal_id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Agree to a time
      tags:
        - Deadlines and times
  /matches/{id}/rematch:
    post:
      description: For the players of a finished online match.
      operationId: rematch
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/State"
          description: Nothing new was stored
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/State"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Offer or join a rematch
      tags:
        - Online play
  /matches/{id}/replay:
    get:
      operationId: get-replay
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Replay"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A match move by move
      tags:
        - Transcripts
  /matches/{id}/result:
    delete:
      description: For the club's directors. A tournament's match is then open again, and a friendly is gone.
      operationId: delete-result
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: Void later matches that depend on this one. They stay rated.
          explode: false
          in: query
          name: dependents
          schema:
            description: Void later matches that depend on this one. They stay rated.
            enum:
              - replay
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Delete a result
      tags:
        - Matches
    post:
      description: For either player, and the club's scorekeepers and directors. The same result again changes nothing, or confirms it if it is the opponent's; a different one is 409.
      operationId: report-result
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Result"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Report a result
      tags:
        - Matches
    put:
      description: For the club's directors. It is 409, naming them, if later matches depend on it and the body does not say what to do about them.
      operationId: correct-result
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Correction"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Correct a result
      tags:
        - Matches
  /matches/{id}/result/preview:
    post:
      description: For the club's directors. With no body it is what deleting the result would. It changes nothing.
      operationId: preview-correction
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Correction"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Effects"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: What a correction would change
      tags:
        - Matches
  /matches/{id}/review:
    get:
      operationId: get-review
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Review"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: The computer's review of a match
      tags:
        - Transcripts
    post:
      description: For any match with a transcript. It is put in line, and takes some seconds; read it until it is done. Asking again changes nothing.
      operationId: ask-review
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Review"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Have the computer review a match
      tags:
        - Transcripts
  /matches/{id}/state:
    get:
      operationId: get-state
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/State"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: An online match, and what you may do in it
      tags:
        - Online play
  /matches/{id}/state/changes:
    get:
      description: Server-sent events named state, each with the whole state as its data. The first comes at once, and a slow reader skips to the latest.
      operationId: follow-state
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            text/event-stream:
              schema:
                type: string
          description: An endless stream
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Follow an online match
      tags:
        - Online play
  /matches/{id}/times:
    patch:
      description: For the club's directors.
      operationId: set-match-times
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MatchTimes"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Set a match's time or deadline
      tags:
        - Deadlines and times
  /matches/{id}/transcript:
    delete:
      description: For the club's directors.
      operationId: delete-transcript
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Delete a transcript, and leave the result
      tags:
        - Transcripts
    get:
      operationId: download-transcript
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            text/plain:
              schema:
                type: string
          description: A .mat file
          headers:
            Content-Disposition:
              schema:
                type: string
            Content-Type:
              schema:
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Download a transcript
      tags:
        - Transcripts
    post:
      description: The body is a .mat file of up to 2 MiB, of the whole match. Whoever may report the match may send it, also to add it to a result that agrees. It is 422 with the code which_column if left_id is needed.
      operationId: upload-transcript
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: The player in the left column, where the names do not say.
          explode: false
          in: query
          name: left_id
          schema:
            description: The player in the left column, where the names do not say.
            type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Report a result as a transcript
      tags:
        - Transcripts
    put:
      description: For the club's directors.
      operationId: replace-transcript
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: The player in the left column, where the names do not say.
          explode: false
          in: query
          name: left_id
          schema:
            description: The player in the left column, where the names do not say.
            type: string
        - description: As for correcting a result.
          explode: false
          in: query
          name: dependents
          schema:
            description: As for correcting a result.
            enum:
              - replay
              - record-only
            type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Correct a result by a transcript
      tags:
        - Transcripts
  /me:
    get:
      operationId: get-me
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Your account
      tags:
        - Accounts
    patch:
      operationId: change-me
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AccountChange"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Change your account
      tags:
        - Accounts
  /me/agenda:
    get:
      description: The tournaments of your clubs that are open, running or up to 12 hours over, with your next match in each.
      operationId: get-agenda
      parameters:
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListEngagement"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: What now?
      tags:
        - Tournaments
  /me/calendar-link:
    get:
      operationId: get-feed-link
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Link"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: The private link to your calendar
      tags:
        - Events and calendars
    post:
      operationId: renew-feed-link
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Link"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Replace that link
      tags:
        - Events and calendars
  /me/channels:
    get:
      operationId: list-channels
      parameters:
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListChannel"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Where your notices go
      tags:
        - Notices
  /me/channels/{channel}:
    put:
      operationId: choose-topics
      parameters:
        - in: path
          name: channel
          required: true
          schema:
            enum:
              - mail
              - telegram
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Topics"
        required: true
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Choose what goes by one channel
      tags:
        - Notices
  /me/clubs:
    get:
      operationId: list-my-clubs
      parameters:
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListClub"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Your clubs
      tags:
        - Clubs
  /me/delete:
    post:
      description: You are anonymised in every club, and no rating moves. It cannot be undone.
      operationId: delete-me
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Deletion"
        required: true
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Delete your account
      tags:
        - Merging and deleting
  /me/events:
    get:
      operationId: list-my-events
      parameters:
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListEvent"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: The next two weeks' events in your clubs
      tags:
        - Events and calendars
  /me/export:
    get:
      description: " Headers are in the language of Accept-Language, and so is the dialect of CSV. Several tables as CSV come in a ZIP."
      operationId: export-me
      parameters:
        - explode: false
          in: query
          name: format
          schema:
            default: csv
            enum:
              - csv
              - xlsx
            type: string
      responses:
        "200":
          content:
            "*/*":
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
          description: A CSV, XLSX or ZIP file
          headers:
            Content-Disposition:
              schema:
                type: string
            Content-Type:
              schema:
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Download all that is kept about you
      tags:
        - Exports
  /me/notices:
    get:
      operationId: list-notices
      parameters:
        - description: Only those not read.
          explode: false
          in: query
          name: unread
          schema:
            description: Only those not read.
            type: boolean
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListNotice"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Your notices, the newest first
      tags:
        - Notices
  /me/notices/read:
    post:
      operationId: read-notices
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Reading"
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Mark notices as read
      tags:
        - Notices
  /me/online-matches:
    get:
      description: A guest sends a random key of their own, of at least 20 characters, as Zary-Guest.
      operationId: list-my-online-matches
      parameters:
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListOnlineMatch"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Your seeks, challenges and unfinished online matches
      tags:
        - The lobby
  /me/password:
    put:
      description: Ends all your sessions and starts a new one. API tokens stay.
      operationId: change-password
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PasswordChange"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Session"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Change your password
      tags:
        - Accounts
  /me/sheets:
    get:
      operationId: list-my-sheets
      parameters:
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListSheet"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Your sheets that are open, reported or disputed
      tags:
        - Score sheets and confirmation
  /me/telegram:
    delete:
      operationId: unlink-telegram
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Disconnect your Telegram chat
      tags:
        - Notices
    post:
      description: It works once, within an hour.
      operationId: link-telegram
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Link"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Get the link that connects a Telegram chat
      tags:
        - Notices
  /me/tokens:
    get:
      operationId: list-tokens
      parameters:
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListToken"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Your API tokens
      tags:
        - Accounts
    post:
      operationId: create-token
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewToken"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Token"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Make an API token
      tags:
        - Accounts
  /me/tokens/{id}:
    delete:
      operationId: revoke-token
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Revoke an API token
      tags:
        - Accounts
  /me/verification-requests:
    post:
      operationId: ask-to-verify
      responses:
        "202":
          description: Accepted
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Have the link that verifies your address mailed again
      tags:
        - Accounts
  /merges/{id}:
    delete:
      description: For the club's directors.
      operationId: undo-merge
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Undo a merge
      tags:
        - Merging and deleting
  /password-reset-requests:
    post:
      description: The answer does not say whether there is such an account. It is 409 on a site without mail.
      operationId: ask-to-reset
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ResetRequest"
        required: true
      responses:
        "202":
          description: Accepted
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Have such a link mailed
      tags:
        - Accounts
  /password-resets:
    post:
      operationId: reset-password
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PasswordReset"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Session"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Use a one-time link
      tags:
        - Accounts
  /players/{id}:
    delete:
      description: For the club's directors. The player must have no account, result or entry.
      operationId: remove-player
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Remove a player who was added by mistake
      tags:
        - Players
    get:
      operationId: get-player
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A player and their ratings
      tags:
        - Players
    patch:
      description: For the player and the club's directors.
      operationId: rename-player
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayerName"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Rename a player
      tags:
        - Players
  /players/{id}/cube-record:
    get:
      operationId: get-cube-record
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: variant
          schema:
            default: short
            enum:
              - short
              - long
              - caucasian
              - american
              - dutch
              - acey-deucey
              - kayles
              - kubo
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CubeRecord"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A player's games and doubles, from score sheets
      tags:
        - Ratings
  /players/{id}/erase:
    post:
      description: For the club's directors. No rating moves. It cannot be undone.
      operationId: erase-player
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Anonymise a player who has no account
      tags:
        - Merging and deleting
  /players/{id}/merges:
    post:
      description: For the club's directors. Matches, entries, balance and account move, and ratings are replayed.
      operationId: merge-players
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: Store nothing, and answer 200 with the effect and the conflicts.
          explode: false
          in: query
          name: preview
          schema:
            description: Store nothing, and answer 200 with the effect and the conflicts.
            type: boolean
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewMerge"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MergeReport"
          description: Nothing new was stored
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MergeReport"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Merge another player into this one
      tags:
        - Merging and deleting
  /players/{id}/opening:
    delete:
      description: For the club's directors.
      operationId: delete-opening
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: variant
          schema:
            default: short
            enum:
              - short
              - long
              - caucasian
              - american
              - dutch
              - acey-deucey
              - kayles
              - kubo
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Take an opening rating away
      tags:
        - Ratings
    put:
      description: For the club's directors. Their matches are rated on top of it.
      operationId: set-opening
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: variant
          schema:
            default: short
            enum:
              - short
              - long
              - caucasian
              - american
              - dutch
              - acey-deucey
              - kayles
              - kubo
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Opening"
        required: true
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Give a player a rating from an earlier list
      tags:
        - Ratings
  /players/{id}/opponents:
    get:
      operationId: list-opponents
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: variant
          schema:
            default: short
            enum:
              - short
              - long
              - caucasian
              - american
              - dutch
              - acey-deucey
              - kayles
              - kubo
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListRivalry"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A player's head-to-head records, the most frequent opponent first
      tags:
        - Ratings
  /players/{id}/opponents/{opponent_id}:
    get:
      operationId: get-versus
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: opponent_id
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: variant
          schema:
            default: short
            enum:
              - short
              - long
              - caucasian
              - american
              - dutch
              - acey-deucey
              - kayles
              - kubo
            type: string
        - explode: false
          in: query
          name: length
          schema:
            default: 7
            format: int64
            type: integer
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Versus"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: The chance that a player beats another, and their record
      tags:
        - Ratings
  /players/{id}/placings:
    get:
      operationId: list-placings
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListPlacing"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A player's finished tournaments, the newest first
      tags:
        - Players
  /players/{id}/rating-history:
    get:
      operationId: get-rating-history
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: variant
          schema:
            default: short
            enum:
              - short
              - long
              - caucasian
              - american
              - dutch
              - acey-deucey
              - kayles
              - kubo
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListRatingStep"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A player's rating changes with their arithmetic, the newest first
      tags:
        - Ratings
  /players/{id}/statement:
    get:
      description: For the club's members.
      operationId: get-statement
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListStatementLine"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: A player's postings, the newest first
      tags:
        - Stakes and the ledger
  /players/{id}/statement/export:
    get:
      description: For the player and the club's directors. Headers are in the language of Accept-Language, and so is the dialect of CSV. Several tables as CSV come in a ZIP.
      operationId: export-statement
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: format
          schema:
            default: csv
            enum:
              - csv
              - xlsx
            type: string
      responses:
        "200":
          content:
            "*/*":
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
          description: A CSV, XLSX or ZIP file
          headers:
            Content-Disposition:
              schema:
                type: string
            Content-Type:
              schema:
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Export a player's statement
      tags:
        - Exports
  /postings/{id}/reverse:
    post:
      description: For the club's directors. Other postings follow their tournament or sheet.
      operationId: reverse-posting
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Posting"
          description: Nothing new was stored
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Posting"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Reverse a settlement or a transfer
      tags:
        - Stakes and the ledger
  /seasons/{id}:
    delete:
      description: For the club's directors. Its tournaments stay.
      operationId: delete-season
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Delete a season
      tags:
        - Season points
    get:
      operationId: get-season
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Season"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A season
      tags:
        - Season points
    patch:
      description: For the club's directors.
      operationId: change-season
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SeasonSettings"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Season"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Change a season
      tags:
        - Season points
  /seasons/{id}/export:
    get:
      description: For the club's directors. Headers are in the language of Accept-Language, and so is the dialect of CSV. Several tables as CSV come in a ZIP.
      operationId: export-season
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: format
          schema:
            default: csv
            enum:
              - csv
              - xlsx
            type: string
      responses:
        "200":
          content:
            "*/*":
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
          description: A CSV, XLSX or ZIP file
          headers:
            Content-Disposition:
              schema:
                type: string
            Content-Type:
              schema:
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Export a season's points
      tags:
        - Exports
  /seasons/{id}/standings:
    get:
      description: From finished tournaments, without ladders and leagues.
      operationId: get-season-standings
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListSeasonStanding"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A season's points, the best first
      tags:
        - Season points
  /seeks:
    get:
      operationId: list-seeks
      parameters:
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListOnlineMatch"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: The seeks that are open to all
      tags:
        - The lobby
    post:
      description: The match keeps the seek's id. A guest sends a random key of their own, of at least 20 characters, as Zary-Guest.
      operationId: seek
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewSeek"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/State"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Offer a match
      tags:
        - The lobby
  /seeks/changes:
    get:
      description: "Server-sent events named change, with no data: read again when one comes. The first comes at once."
      operationId: follow-lobby
      responses:
        "200":
          content:
            text/event-stream:
              schema:
                type: string
          description: An endless stream
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Follow the seeks and the list of live matches
      tags:
        - Live changes
  /seeks/{id}:
    delete:
      description: A guest sends a random key of their own, of at least 20 characters, as Zary-Guest.
      operationId: withdraw-seek
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Take a seek back, or decline a challenge
      tags:
        - The lobby
  /seeks/{id}/accept:
    post:
      description: A guest sends a random key of their own, of at least 20 characters, as Zary-Guest.
      operationId: accept-seek
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/State"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Take the free seat
      tags:
        - The lobby
  /series/{id}:
    get:
      operationId: get-series
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Series"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A series
      tags:
        - Series
    patch:
      description: For the club's directors. Events that have started stay as they are. The others keep their ids, their entries and what a director has changed in them.
      operationId: change-series
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SeriesChange"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Series"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Change a series
      tags:
        - Series
  /series/{id}/end:
    post:
      description: For the club's directors. Its events that have not started are cancelled.
      operationId: end-series
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Series"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: End a series
      tags:
        - Series
  /series/{id}/occurrences:
    get:
      description: Both ends of the span are included.
      operationId: list-occurrences
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: Now unless set to a later time.
          explode: false
          in: query
          name: from
          schema:
            description: Now unless set to a later time.
            type: string
        - explode: false
          in: query
          name: to
          schema:
            type: string
        - description: List the skipped ones too.
          explode: false
          in: query
          name: skipped
          schema:
            description: List the skipped ones too.
            type: boolean
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListOccurrence"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A series' coming dates
      tags:
        - Series
  /series/{id}/occurrences/{occurrence}:
    patch:
      description: For the club's directors. Up to two years ahead.
      operationId: change-occurrence
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: occurrence
          required: true
          schema:
            examples:
              - 2027-01-14T19:00
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Exception"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Event"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Skip or move one occurrence
      tags:
        - Series
  /sessions:
    post:
      operationId: sign-in
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SignIn"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Session"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Sign in
      tags:
        - Accounts
  /sessions/current:
    delete:
      operationId: sign-out
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: End the session or token that this request shows
      tags:
        - Accounts
  /sheets/{id}:
    get:
      description: A match's has the match's id. A money session's is for members.
      operationId: get-sheet
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sheet"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A score sheet
      tags:
        - Score sheets and confirmation
  /sheets/{id}/changes:
    get:
      description: "Server-sent events named change, with no data: read again when one comes. The first comes at once."
      operationId: follow-sheet
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            text/event-stream:
              schema:
                type: string
          description: An endless stream
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Follow a score sheet
      tags:
        - Live changes
  /sheets/{id}/clock:
    delete:
      description: For either player, and the club's scorekeepers and directors.
      operationId: remove-clock
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sheet"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Put the match clock away
      tags:
        - Score sheets and confirmation
    put:
      description: For either player, and the club's scorekeepers and directors.
      operationId: press-clock
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ClockPress"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sheet"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Set or press the match clock
      tags:
        - Score sheets and confirmation
  /sheets/{id}/confirm:
    post:
      description: For the opponent of whoever reported.
      operationId: confirm
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Confirmation"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sheet"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Confirm a report
      tags:
        - Score sheets and confirmation
  /sheets/{id}/discard:
    post:
      description: For whoever may tap on it or reopen it. Once there are taps and a stake, for directors.
      operationId: discard-sheet
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sheet"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Make a friendly or a money session void
      tags:
        - Score sheets and confirmation
  /sheets/{id}/dispute:
    post:
      description: For the opponent of whoever reported. A result that counts already can be disputed for 7 days.
      operationId: dispute
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Dispute"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sheet"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Dispute a report
      tags:
        - Score sheets and confirmation
  /sheets/{id}/reopen:
    post:
      description: "While it does not count: for a director, or whoever reported until there is a dispute. A director may also reopen a void sheet, or a money session that counts, which reverses its posting."
      operationId: reopen-sheet
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sheet"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Take a report back
      tags:
        - Score sheets and confirmation
  /sheets/{id}/taps:
    post:
      description: For either player, and the club's scorekeepers and directors. The same tap with the same seq changes nothing; any other with a stale seq is 409.
      operationId: tap
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewTap"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sheet"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Add a tap
      tags:
        - Score sheets and confirmation
  /sheets/{id}/uphold:
    post:
      description: For the club's directors. Entering, correcting or deleting the match's result settles it too.
      operationId: uphold
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sheet"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Settle a report as it stands
      tags:
        - Score sheets and confirmation
  /terms/{language}:
    get:
      operationId: get-terms
      parameters:
        - in: path
          name: language
          required: true
          schema:
            enum:
              - en
              - ru
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Terms"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: The site's terms
      tags:
        - Site
    put:
      description: For site administrators.
      operationId: set-terms
      parameters:
        - in: path
          name: language
          required: true
          schema:
            enum:
              - en
              - ru
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Terms"
        required: true
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Change the site's terms
      tags:
        - Site
  /tournament-estimates:
    post:
      description: It stores nothing.
      operationId: estimate-tournament
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EstimateRequest"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Estimate"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: How many matches, and about how long
      tags:
        - Tournaments
  /tournament-presets:
    get:
      operationId: list-presets
      parameters:
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListPreset"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Settings to start a tournament from
      tags:
        - Tournaments
  /tournaments/{id}:
    get:
      operationId: get-tournament
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A tournament
      tags:
        - Tournaments
    patch:
      description: "For the club's directors. After the draw only these may change: name, about, limits on entries, re-buys, the last chance, tables, the manual_ settings and the timetable."
      operationId: change-tournament
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TournamentChange"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Change a tournament's settings
      tags:
        - Tournaments
  /tournaments/{id}/calls:
    delete:
      description: For the club's scorekeepers and directors.
      operationId: hold-all
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Take back every call
      tags:
        - Directing
    post:
      description: For the club's scorekeepers and directors.
      operationId: call-all
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Start every match that can start
      tags:
        - Directing
  /tournaments/{id}/cancel:
    post:
      description: For the club's directors. Matches already played stay rated.
      operationId: cancel-tournament
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Call a tournament off
      tags:
        - Directing
  /tournaments/{id}/challenges:
    post:
      description: The challenger is side 0 of the match.
      operationId: challenge
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Challenge"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Challenge somebody above
      tags:
        - Ladders
  /tournaments/{id}/changes:
    get:
      description: "Server-sent events named change, with no data: read again when one comes. The first comes at once."
      operationId: follow-tournament
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            text/event-stream:
              schema:
                type: string
          description: An endless stream
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Follow a tournament
      tags:
        - Live changes
  /tournaments/{id}/close:
    post:
      description: For the club's directors. It is 409 while a match is undecided. Asking again changes nothing.
      operationId: close-tournament
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: End a tournament as it stands
      tags:
        - Directing
  /tournaments/{id}/desk:
    get:
      description: For the club's scorekeepers and directors.
      operationId: get-desk
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Desk"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Who is playing, who is waiting, and what needs a decision
      tags:
        - Directing
  /tournaments/{id}/draw:
    delete:
      description: For the club's directors. Until the first result. Entries open again under a new seed.
      operationId: undo-draw
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Undo the draw
      tags:
        - Directing
  /tournaments/{id}/entries:
    get:
      operationId: list-entries
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListEntry"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A tournament's entries, in the order made
      tags:
        - Entries
    post:
      description: Entering yourself also makes you a member of the club. Past the capacity the entry waits. After the draw it is a late entry, for directors.
      operationId: enter
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewEntry"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Entry"
          description: Nothing new was stored
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Entry"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Enter a tournament
      tags:
        - Entries
  /tournaments/{id}/entries/{entry_id}:
    delete:
      description: For the player and the club's directors. Before the draw the entry is deleted. Afterwards a match that has started is conceded, and the rest are walkovers.
      operationId: withdraw
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: entry_id
          required: true
          schema:
            type: string
        - description: "For directors: a match that was called had not begun, so it is a walkover and not conceded."
          explode: false
          in: query
          name: not_begun
          schema:
            description: "For directors: a match that was called had not begun, so it is a walkover and not conceded."
            type: boolean
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Withdraw
      tags:
        - Entries
  /tournaments/{id}/entries/{entry_id}/check-in:
    delete:
      description: For the club's scorekeepers and directors.
      operationId: check-out
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: entry_id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Entry"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Take a check-in back
      tags:
        - Entries
    put:
      description: For the club's scorekeepers and directors.
      operationId: check-in
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: entry_id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Entry"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Check a player in
      tags:
        - Entries
  /tournaments/{id}/entries/{entry_id}/last-chance:
    delete:
      description: For the player and the club's scorekeepers. A director may put down anybody who is out.
      operationId: leave-last-chance
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: entry_id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Entry"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Take a name off the last chance
      tags:
        - Entries
    put:
      description: For the player and the club's scorekeepers. A director may put down anybody who is out.
      operationId: take-last-chance
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: entry_id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Entry"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Put a name down for the last chance
      tags:
        - Entries
  /tournaments/{id}/entries/{entry_id}/rebuy:
    post:
      description: For the club's directors.
      operationId: rebuy
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: entry_id
          required: true
          schema:
            type: string
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Entry"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Give a loser of round 1 a new entry
      tags:
        - Entries
  /tournaments/{id}/entries/{entry_id}/reinstate:
    post:
      description: For the club's directors.
      operationId: reinstate
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: entry_id
          required: true
          schema:
            type: string
        - description: Void the matches that have gone on from the entry's walkovers. They stay rated.
          explode: false
          in: query
          name: dependents
          schema:
            description: Void the matches that have gone on from the entry's walkovers. They stay rated.
            enum:
              - replay
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Entry"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Take a withdrawal back
      tags:
        - Entries
  /tournaments/{id}/entries/{entry_id}/side-pools:
    put:
      description: For the player and the club's directors. Until the entry's first match.
      operationId: set-side-pools
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: entry_id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SidePoolChoice"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Entry"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Join or leave side pools
      tags:
        - Stakes and the ledger
  /tournaments/{id}/entries/{entry_id}/sit-out:
    put:
      description: For the player and the club's directors.
      operationId: sit-out
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: entry_id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SitOut"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Entry"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Miss rounds of a Swiss
      tags:
        - Entries
  /tournaments/{id}/exports/{table}:
    get:
      description: For the club's directors. Headers are in the language of Accept-Language, and so is the dialect of CSV. Several tables as CSV come in a ZIP.
      operationId: export-tournament
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: table
          required: true
          schema:
            enum:
              - all
              - standings
              - matches
              - entries
            type: string
        - explode: false
          in: query
          name: format
          schema:
            default: csv
            enum:
              - csv
              - xlsx
            type: string
      responses:
        "200":
          content:
            "*/*":
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
          description: A CSV, XLSX or ZIP file
          headers:
            Content-Disposition:
              schema:
                type: string
            Content-Type:
              schema:
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Export a tournament's table, or all
      tags:
        - Exports
  /tournaments/{id}/last-chance:
    post:
      description: For the club's directors. Asking again changes nothing.
      operationId: draw-last-chance
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Close the last chance's list, and draw it
      tags:
        - Directing
  /tournaments/{id}/log:
    get:
      operationId: get-log
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListLogLine"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Who did what in a tournament, the latest first
      tags:
        - Tournaments
  /tournaments/{id}/matches:
    get:
      operationId: list-tournament-matches
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: state
          schema:
            enum:
              - waiting
              - ready
              - playing
              - finished
              - bye
              - void
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListMatch"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A tournament's matches
      tags:
        - Tournaments
  /tournaments/{id}/playoff:
    post:
      description: For the club's directors. Needed only with manual_rounds. Asking again changes nothing.
      operationId: open-playoff
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Draw the playoff
      tags:
        - Directing
  /tournaments/{id}/pots:
    get:
      operationId: list-pots
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListPot"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A tournament's pot and side pools
      tags:
        - Stakes and the ledger
  /tournaments/{id}/reopen:
    post:
      description: For the club's directors.
      operationId: reopen-tournament
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Take a closing back
      tags:
        - Directing
  /tournaments/{id}/rounds/{round}:
    delete:
      description: For the club's directors. For the latest round, while none of its matches has begun. It turns manual_rounds on.
      operationId: take-back-round
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: round
          required: true
          schema:
            format: int64
            type: integer
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Take a round back
      tags:
        - Directing
    put:
      description: For the club's directors. Needed with manual_rounds, and to open a round of a timetable before its time. Asking again changes nothing.
      operationId: open-round
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: round
          required: true
          schema:
            format: int64
            type: integer
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Pair or open a round
      tags:
        - Directing
  /tournaments/{id}/rounds/{round}/pairings:
    post:
      description: For the club's directors. For the latest round, while none of its matches has begun.
      operationId: pair-again
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: round
          required: true
          schema:
            format: int64
            type: integer
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Pair a round afresh
      tags:
        - Directing
  /tournaments/{id}/sections:
    get:
      description: A knockout and a double elimination have none.
      operationId: list-sections
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListSection"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: The placings of each group or section
      tags:
        - Tournaments
  /tournaments/{id}/seeding:
    put:
      description: For the club's directors.
      operationId: arrange-draw
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Seeding"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Order a manual draw
      tags:
        - Directing
  /tournaments/{id}/sheets:
    get:
      operationId: list-live-scores
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListSheet"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A tournament's sheets that are being kept
      tags:
        - Score sheets and confirmation
  /tournaments/{id}/sheets/changes:
    get:
      description: "Server-sent events named change, with no data: read again when one comes. The first comes at once."
      operationId: follow-scores
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            text/event-stream:
              schema:
                type: string
          description: An endless stream
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Follow a tournament and its live scores
      tags:
        - Live changes
  /tournaments/{id}/standings:
    get:
      description: Every entry that was drawn, the best first.
      operationId: get-standings
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: The most items to return.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListStanding"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: A tournament's standings
      tags:
        - Tournaments
  /tournaments/{id}/start:
    post:
      description: For the club's directors. Asking again changes nothing.
      operationId: start-tournament
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Make the draw
      tags:
        - Directing
  /tournaments/{id}/swaps:
    post:
      description: For the club's directors. In the latest round of a Swiss, or the first of a bracket, among matches that have not begun.
      operationId: swap
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Swap"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Swapped"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Have two entries change places
      tags:
        - Directing
  /tournaments/{id}/tie-decisions:
    post:
      description: For the club's directors.
      operationId: break-tie
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TieDecision"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Part a tie at a qualifying cut
      tags:
        - Directing
  /unsubscriptions:
    post:
      operationId: unsubscribe
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Unsubscription"
        required: true
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Stop mail, with the key from one
      tags:
        - Notices
  /verifications:
    post:
      operationId: verify-address
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Verification"
        required: true
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
        - {}
      summary: Verify an address
      tags:
        - Accounts
  /webhooks/{id}:
    delete:
      description: For the club's owners.
      operationId: remove-webhook
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Remove a webhook
      tags:
        - Notices
    patch:
      description: For the club's owners.
      operationId: change-webhook
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookSettings"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Change a webhook
      tags:
        - Notices
  /webhooks/{id}/test:
    post:
      description: For the club's owners.
      operationId: test-webhook
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "202":
          description: Accepted
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: Have a test posted to a webhook
      tags:
        - Notices
  /work:
    get:
      description: For site administrators.
      operationId: get-work
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Work"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - bearer: []
      summary: How much timed work there is, and which channels are set up
      tags:
        - Timed work
servers:
  - url: /api/v1
tags:
  - name: Clubs
  - name: Joining and claiming
  - name: Players
  - name: Ratings
  - name: Merging and deleting
  - name: Tournaments
  - name: Entries
  - name: Directing
  - name: Matches
  - name: Score sheets and confirmation
  - name: Online play
  - name: The lobby
  - name: Lessons
  - name: Stakes and the ledger
  - name: Deadlines and times
  - name: Events and calendars
  - name: Series
  - name: Ladders
  - name: Leagues
  - name: Season points
  - name: Notices
  - name: Transcripts
  - name: Imports
  - name: Exports
  - name: Live changes
  - name: Accounts
  - name: Site
  - name: Timed work
