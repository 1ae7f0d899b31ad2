// Joins libteamai-teeworlds to a Teeworlds 0.7.5 server. teamai's docs/teeworlds.md names
// the places that call it. A mod whose classes differ can copy this file and change it.
#ifndef TEAMAI_TEEWORLDS_SERVER_HPP
#define TEAMAI_TEEWORLDS_SERVER_HPP

#include <teamai/teeworlds.h>

#include <vector>

// The server's own header needs these before it.
#include <engine/console.h>
#include <engine/map.h>
#include <engine/masterserver.h>
#include <engine/server.h>
#include <engine/shared/config.h>
#include <engine/shared/demo.h>
#include <engine/shared/econ.h>
#include <engine/shared/mapchecker.h>
#include <engine/shared/netban.h>
#include <engine/shared/network.h>
#include <engine/shared/packer.h>
#include <engine/shared/snapshot.h>
#include <engine/server/register.h>
#include <engine/server/server.h>

#include <game/server/entities/character.h>
#include <game/server/entities/flag.h>
#include <game/server/entities/pickup.h>
#include <game/server/entities/projectile.h>
#include <game/server/gamecontext.h>
#include <game/server/gamecontroller.h>
#include <game/server/player.h>

class CTeamAI
{
	static_assert(int(MAX_CLIENTS) == int(TAI_TW_CLIENTS), "64 slots");
	static_assert(sizeof(CNetObj_Character) == TAI_TW_CHARACTER_FIELDS * sizeof(int32_t), "0.7");
	static_assert(sizeof(CNetObj_Projectile) == TAI_TW_PROJECTILE_FIELDS * sizeof(int32_t), "0.7");
	static_assert(sizeof(CNetObj_PlayerInput) == TAI_TW_INPUT_FIELDS * sizeof(int32_t), "0.7");
	static_assert(sizeof(CTuningParams) >= TAI_TW_TUNING_FIELDS * sizeof(int32_t), "0.7");

public:
	// The game context is wiped for each map, so the one CTeamAI lives outside it.
	static CTeamAI &Get()
	{
		static CTeamAI s_Instance;
		return s_Instance;
	}

	// For game modes. These two are null until the first map, and if memory has run out.
	tai_tw *Glue() const { return m_pGlue; }
	tai_world *World() const { return m_pGlue ? tai_tw_world(m_pGlue) : nullptr; }
	const std::vector<tai_event> &Events() const { return m_vEvents; } // of this tick

	void OnConsoleInit(IConsole *pConsole)
	{
		m_pConsole = pConsole;
		pConsole->Register("teamai_fill", "i[red] i[blue]", CFGFLAG_SERVER, ConFill, this, "Fill the teams with bots to these sizes; -1 for the roster's");
		pConsole->Register("teamai_roster", "s[red|blue|both] r[name|file]", CFGFLAG_SERVER, ConRoster, this, "Load the bots' names and settings");
		pConsole->Register("teamai_order", "s[red|blue|both] r[order]", CFGFLAG_SERVER, ConOrder, this, "Give the bots an order, such as status");
		pConsole->Register("teamai_skill", "s[red|blue|both|name] s[skill]", CFGFLAG_SERVER, ConSkill, this, "Set the bots' skill: 0 to 7, or roster");
	}

	// The bots play the game type that is given, or else the server's; "DM" if that has no teams.
	void OnInit(CGameContext *pGame, const char *pGameType = nullptr)
	{
		m_pGame = pGame;
		if(!pGameType)
			pGameType = pGame->m_pController->IsTeamplay() ? pGame->GameType() : "DM";
		mem_zero(m_aBots, sizeof(m_aBots));
		tai_error Error;
		if(!Create() || tai_tw_set_map(m_pGlue, Server()->GetMapName(), pGameType, Server()->m_pCurrentMapData, Server()->m_CurrentMapSize, &Error) == TAI_OK)
			return;
		Print(Error.message);
	}

	void OnTick()
	{
		if(!m_pGlue)
			return;
		for(int ClientID = 0; ClientID < MAX_CLIENTS; ClientID++)
			ReportClient(ClientID);
		ReportEntities();
		Think();
		for(int ClientID = 0; ClientID < MAX_CLIENTS; ClientID++)
			UpdateBot(ClientID);
		SayReady();
	}

	void OnChat(int ClientID, int Mode, const char *pText)
	{
		CHint Hint = {-1, ClientID, nullptr};
		if(m_pGlue && Mode == CHAT_TEAM)
			tai_tw_hear(m_pGlue, ClientID, pText);
		else if(m_pGlue && (Hint.m_pText = tai_tw_overhear(m_pGlue, ClientID, pText, &Hint.m_From)))
			m_vHints.push_back(Hint);
	}

	// Null unless a bot of ours is in the slot.
	const char *Name(int ClientID) const { return IsOurs(ClientID) ? m_aBots[ClientID].name : nullptr; }

	// In place of the four counts of the server info. The bots' row follows them if the clients' do.
	void PackCounts(CPacker *pPacker, int Players, int MaxPlayers, int Clients, int MaxClients, bool WithRows) const
	{
		tai_tw_info Info = {sizeof(Info), Players, MaxPlayers, Clients, MaxClients, ""};
		if(m_pGlue)
			tai_tw_amend_info(m_pGlue, &Info);
		for(int Count : {Info.players, Info.max_players, Info.clients, Info.max_clients})
			pPacker->AddInt(Count);
		if(WithRows && Info.row[0])
		{
			const int NoCountry = -1, NoScore = 0, Spectator = 1;
			pPacker->AddString(Info.row, MAX_NAME_LENGTH);
			pPacker->AddString("", MAX_CLAN_LENGTH);
			for(int Field : {NoCountry, NoScore, Spectator})
				pPacker->AddInt(Field);
		}
	}

private:
	tai_tw *m_pGlue = nullptr;
	IConsole *m_pConsole = nullptr;
	CGameContext *m_pGame = nullptr;
	tai_tw_bot m_aBots[MAX_CLIENTS] = {}; // those that have players
	std::vector<tai_event> m_vEvents;

	// A hint waits for the next tick, so that it comes after the line that it answers.
	struct CHint
	{
		int m_From, m_To;
		const char *m_pText;
	};
	std::vector<CHint> m_vHints;

	~CTeamAI() { tai_tw_destroy(m_pGlue); }

	CServer *Server() const { return static_cast<CServer *>(m_pGame->Server()); }
	void Print(const char *pLine) const { m_pConsole->Print(IConsole::OUTPUT_LEVEL_STANDARD, "teamai", pLine); }

	bool Create()
	{
		tai_error Error;
		if(m_pGlue)
			return true;
		if(tai_tw_create(random_int(), &m_pGlue, &Error) == TAI_OK)
			tai_tw_keep_spots(m_pGlue, "teamai-spots");
		else
			Print(Error.message);
		return m_pGlue != nullptr;
	}

	static void ConFill(IConsole::IResult *pResult, void *pUser)
	{
		CTeamAI *pSelf = static_cast<CTeamAI *>(pUser);
		for(tai_team Team : {TAI_TEAM_RED, TAI_TEAM_BLUE})
			if(pSelf->Create())
				tai_team_set_fill(pSelf->World(), Team, clamp(pResult->GetInteger(Team), int(TAI_FILL_ROSTER), int(MAX_CLIENTS)));
	}

	std::vector<tai_team> TeamsCalled(const char *pWord, const char *pComplaint = "the team is red, blue or both")
	{
		std::vector<tai_team> vTeams;
		if(!Create())
			return vTeams;
		for(tai_team Team : {TAI_TEAM_RED, TAI_TEAM_BLUE})
			if(str_comp_nocase(pWord, "both") == 0 || str_comp_nocase(pWord, Team == TAI_TEAM_RED ? "red" : "blue") == 0)
				vTeams.push_back(Team);
		if(vTeams.empty())
			Print(pComplaint);
		return vTeams;
	}

	static void ConRoster(IConsole::IResult *pResult, void *pUser)
	{
		CTeamAI *pSelf = static_cast<CTeamAI *>(pUser);
		tai_error Error;
		for(tai_team Team : pSelf->TeamsCalled(pResult->GetString(0)))
			if(tai_tw_load_roster(pSelf->m_pGlue, Team, pResult->GetString(1), &Error) != TAI_OK)
				return pSelf->Print(Error.message);
	}

	static void ConOrder(IConsole::IResult *pResult, void *pUser)
	{
		CTeamAI *pSelf = static_cast<CTeamAI *>(pUser);
		for(tai_team Team : pSelf->TeamsCalled(pResult->GetString(0)))
		{
			char aReply[TAI_TEXT_SIZE];
			const tai_status Status = tai_team_order(pSelf->World(), Team, pResult->GetString(1), aReply);
			pSelf->Print(Status == TAI_ERR_NOT_AN_ORDER ? "that is not an order; try help" : aReply);
		}
	}

	static void ConSkill(IConsole::IResult *pResult, void *pUser)
	{
		CTeamAI *pSelf = static_cast<CTeamAI *>(pUser);
		int Skill;
		tai_error Error;
		if(tai_skill_parse(pResult->GetString(1), &Skill, &Error) != TAI_OK)
			return pSelf->Print(Error.message);
		for(const tai_tw_bot &Bot : pSelf->m_aBots)
			if(Bot.player.bits != 0 && str_comp_nocase(Bot.name, pResult->GetString(0)) == 0)
				return void(tai_bot_set_skill(pSelf->World(), Bot.player, Skill));
		for(tai_team Team : pSelf->TeamsCalled(pResult->GetString(0), "that is not red, blue, both or a bot's name"))
			tai_team_set_skill(pSelf->World(), Team, Skill);
	}

	bool IsOurs(int ClientID) const
	{
		return ClientID >= 0 && ClientID < MAX_CLIENTS && m_aBots[ClientID].player.bits != 0 && m_pGame->IsClientBot(ClientID);
	}

	void ReportClient(int ClientID)
	{
		CPlayer *pPlayer = m_pGame->m_apPlayers[ClientID];
		tai_tw_client Report = {};
		Report.size = sizeof(Report);
		// A client that may yet be refused costs no bot its place, unless it was given the bot's own id.
		const int State = Server()->m_aClients[ClientID].m_State;
		if(IsOurs(ClientID))
			Report.occupant = State == CServer::CClient::STATE_EMPTY ? TAI_TW_BOT : TAI_TW_CONNECTING;
		else if(pPlayer && (Server()->ClientIngame(ClientID) || pPlayer->IsDummy()))
			Report.occupant = TAI_TW_HUMAN;
		else if(State > CServer::CClient::STATE_AUTH)
			Report.occupant = TAI_TW_CONNECTING;
		Report.name = Server()->ClientName(ClientID);
		Report.team = pPlayer ? tai_team(pPlayer->GetTeam()) : TAI_TEAM_NONE;

		int32_t aFields[TAI_TW_CHARACTER_FIELDS];
		if(CCharacter *pChar = pPlayer ? pPlayer->GetCharacter() : nullptr)
		{
			CNetObj_Character Item = {};
			pChar->m_Core.Write(&Item);
			Item.m_Health = pChar->m_Health;
			Item.m_Armor = pChar->m_Armor;
			Item.m_Weapon = pChar->m_ActiveWeapon;
			Item.m_AmmoCount = pChar->m_aWeapons[pChar->m_ActiveWeapon].m_Ammo;
			Item.m_AttackTick = pChar->m_AttackTick;
			mem_copy(aFields, &Item, sizeof(aFields));
			Report.character = aFields;
			for(int Weapon = 0; Weapon < NUM_WEAPONS; Weapon++)
				if(pChar->m_aWeapons[Weapon].m_Got && (pChar->m_aWeapons[Weapon].m_Ammo != 0 || Weapon == WEAPON_GUN))
					Report.weapons |= 1U << Weapon;
		}
		tai_tw_report_client(m_pGlue, ClientID, &Report);
	}

	void ReportEntities()
	{
		CGameWorld &Entities = m_pGame->m_World;
		for(CEntity *pEntity = Entities.FindFirst(CGameWorld::ENTTYPE_FLAG); pEntity; pEntity = pEntity->TypeNext())
		{
			CFlag *pFlag = static_cast<CFlag *>(pEntity);
			CCharacter *pCarrier = pFlag->GetCarrier();
			const tai_carry_state State = pFlag->IsAtStand() ? TAI_AT_HOME : pCarrier ? TAI_CARRIED : TAI_DROPPED;
			tai_tw_report_flag(m_pGlue, tai_team(pFlag->GetTeam()), State, pCarrier ? pCarrier->GetPlayer()->GetCID() : -1, pFlag->GetPos().x, pFlag->GetPos().y);
		}
		for(CEntity *pEntity = Entities.FindFirst(CGameWorld::ENTTYPE_PICKUP); pEntity; pEntity = pEntity->TypeNext())
			tai_tw_report_pickup(m_pGlue, pEntity->GetPos().x, pEntity->GetPos().y, static_cast<CPickup *>(pEntity)->m_SpawnTick == -1);
		for(CEntity *pEntity = Entities.FindFirst(CGameWorld::ENTTYPE_PROJECTILE); pEntity; pEntity = pEntity->TypeNext())
		{
			CNetObj_Projectile Item;
			int32_t aFields[TAI_TW_PROJECTILE_FIELDS];
			static_cast<CProjectile *>(pEntity)->FillInfo(&Item);
			mem_copy(aFields, &Item, sizeof(aFields));
			tai_tw_report_projectile(m_pGlue, aFields);
		}
	}

	void Think()
	{
		const IGameController *pRules = m_pGame->m_pController;
		int32_t aTuning[TAI_TW_TUNING_FIELDS];
		mem_copy(aTuning, m_pGame->Tuning(), sizeof(aTuning));
		tai_tw_match Match = {};
		Match.size = sizeof(Match);
		Match.tick = Server()->Tick();
		Match.start_tick = pRules->m_GameStartTick;
		Match.warm_up = pRules->m_GameState == IGameController::IGS_WARMUP_GAME || pRules->m_GameState == IGameController::IGS_WARMUP_USER;
		Match.paused = m_pGame->m_World.m_Paused;
		Match.scores[TEAM_RED] = pRules->m_aTeamscore[TEAM_RED];
		Match.scores[TEAM_BLUE] = pRules->m_aTeamscore[TEAM_BLUE];
		Match.time_limit_minutes = pRules->m_GameInfo.m_TimeLimit;
		Match.player_slots = m_pGame->Config()->m_SvPlayerSlots;
		Match.tuning = aTuning;
		Match.balances_teams = pRules->IsTeamplay() && m_pGame->Config()->m_SvTeambalanceTime != 0;
		tai_error Error;
		if(tai_tw_tick(m_pGlue, &Match, &Error) != TAI_OK)
			Print(Error.message);

		std::vector<CHint> vHints;
		vHints.swap(m_vHints);
		for(const CHint &Hint : vHints)
			if(IsOurs(Hint.m_From) && m_pGame->m_apPlayers[Hint.m_To])
				m_pGame->SendChat(Hint.m_From, CHAT_WHISPER, Hint.m_To, Hint.m_pText);

		m_vEvents.clear();
		tai_event Event = {};
		Event.size = sizeof(Event);
		for(int ClientID = -1; tai_tw_next_event(m_pGlue, &Event, &ClientID);)
		{
			m_vEvents.push_back(Event);
			if((Event.kind == TAI_EVENT_REPLY || Event.kind == TAI_EVENT_REMARK) && IsOurs(ClientID))
				m_pGame->SendChat(ClientID, CHAT_TEAM, -1, Event.text);
			else if(Event.kind == TAI_EVENT_WARNING)
				Print(Event.text);
		}
	}

	void Enter(int ClientID, const tai_tw_bot &Bot)
	{
		m_aBots[ClientID] = Bot;
		m_pGame->OnClientConnected(ClientID, true, true);
		CPlayer *pPlayer = m_pGame->m_apPlayers[ClientID];
		mem_zero(&pPlayer->m_TeeInfos, sizeof(pPlayer->m_TeeInfos));
		for(int Part : {SKINPART_BODY, SKINPART_HANDS, SKINPART_FEET, SKINPART_EYES})
			str_copy(pPlayer->m_TeeInfos.m_aaSkinPartNames[Part], "standard", sizeof(pPlayer->m_TeeInfos.m_aaSkinPartNames[Part]));
		m_pGame->OnClientEnter(ClientID);
	}

	void UpdateBot(int ClientID)
	{
		tai_tw_bot Bot = {};
		Bot.size = sizeof(Bot);
		const bool Wanted = tai_tw_get_bot(m_pGlue, ClientID, &Bot);
		if(IsOurs(ClientID) && Bot.player.bits != m_aBots[ClientID].player.bits)
			m_pGame->OnClientDrop(ClientID, "");
		if(!IsOurs(ClientID))
			m_aBots[ClientID].player.bits = 0;
		if(!Wanted)
			return;
		if(!m_pGame->m_apPlayers[ClientID])
			Enter(ClientID, Bot);

		CPlayer *pPlayer = m_pGame->m_apPlayers[ClientID];
		m_pGame->m_pController->DoTeamChange(pPlayer, Bot.team, false);
		pPlayer->m_Latency.m_AccumMin = 0; // or the scoreboard shows a ping of 999
		CNetObj_PlayerInput Input;
		mem_copy(&Input, Bot.input, sizeof(Input));
		m_pGame->OnClientPredictedInput(ClientID, &Input);
		m_pGame->OnClientDirectInput(ClientID, &Input);
	}

	// One who is loading a new map is given ten seconds.
	bool IsHumanUnready(int ClientID) const
	{
		const int LoadingTicks = 500;
		const CPlayer *pPlayer = m_pGame->m_apPlayers[ClientID];
		if(Server()->ClientIngame(ClientID))
			return pPlayer && pPlayer->GetTeam() != TEAM_SPECTATORS && !pPlayer->m_IsReadyToPlay;
		return Server()->m_aClients[ClientID].m_State > CServer::CClient::STATE_AUTH && Server()->Tick() < LoadingTicks;
	}

	void SayReady()
	{
		IGameController *pRules = m_pGame->m_pController;
		if(!pRules->IsPlayerReadyMode())
			return;
		for(int ClientID = 0; ClientID < MAX_CLIENTS; ClientID++)
			if(IsHumanUnready(ClientID))
				return;
		bool Said = false;
		for(int ClientID = 0; ClientID < MAX_CLIENTS; ClientID++)
			if(IsOurs(ClientID) && !m_pGame->m_apPlayers[ClientID]->m_IsReadyToPlay)
				Said = m_pGame->m_apPlayers[ClientID]->m_IsReadyToPlay = true;
		if(Said)
			pRules->CheckReadyStates();
	}
};

#endif
